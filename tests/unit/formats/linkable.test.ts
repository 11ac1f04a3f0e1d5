import { createMarkdownProcessor } from '@astrojs/markdown-remark';
import { expect, test } from 'vitest';
import { EXAMPLES_BY_PAGE } from '../../../content/scenarios/index.ts';
import { editsOf, figureLink, withEdits, writeQuery } from '../../../src/figures/query.ts';
import { soloQuery } from '../../../src/figures/solo.ts';
import { FISH } from '../../../src/games/explained.ts';
import { packedFragment, readFragment } from '../../../src/lab/storage/packed-link.ts';
import { plainFragment } from '../../../src/lab/storage/plain-link.ts';

const markdown = await createMarkdownProcessor({ syntaxHighlight: false, smartypants: false });

/** The address that GitHub-flavoured Markdown finds in a sentence. */
async function autoLinked(ending) {
  const { code } = await markdown.render(`Look (at https://example.org/en/ways/${ending}), then answer.`);
  return new URL(/href="([^"]+)"/.exec(code)[1].replaceAll('&#x26;', '&'));
}

test('the auto-linker does drop a last dot', async () => {
  expect((await autoLinked('?a=fish+.')).search).toBe('?a=fish+');
});

test('every form of link to every worked example survives it', async () => {
  for (const [id, { scenarios }] of Object.values(EXAMPLES_BY_PAGE).flatMap(Object.entries)) {
    for (const { edits } of Object.values(scenarios)) {
      for (const ending of [writeQuery(withEdits(id, edits)), figureLink(id, edits), soloQuery(id, edits, true)]) {
        expect(editsOf((await autoLinked(ending)).searchParams, id)).toEqual(edits);
      }
    }
  }
});

test('so do both forms of Lab link, whatever the game is called and however its packing ends', async () => {
  const round = { screens: [FISH.heights.map((height) => Array(height).fill('fish'))] };
  const endings = new Set();
  for (let variant = 0; variant < 300; variant++) {
    const document = { game: { ...FISH, name: `:) *it's* _${variant}_ ~~(!${'ab'.repeat(variant % 7)}` }, round };
    endings.add(packedFragment(document).at(-3));
    for (const fragment of [plainFragment(document), packedFragment(document)]) {
      const { hash } = await autoLinked(fragment);
      expect(hash).toBe(fragment);
      expect(readFragment(hash).value.game.name).toBe(document.game.name);
    }
  }
  expect(endings).toContain('%');
});
