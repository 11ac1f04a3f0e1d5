import { LINKS } from '../frozen/variation-links.ts';
import { calculator, expect, open, test } from './support/site.ts';

test('released links to these figures still open', async ({ page }) => {
  for (const { link, figure, shows } of LINKS) {
    await open(page, link);
    await calculator(page, figure, link.slice(1, 3)).shows(shows);
  }
});

test('heights, their weights, a filling wild and a second end can all be changed', async ({ page }) => {
  await open(page, '/en/changing-reels/');
  const heights = calculator(page, 'heights');
  await heights.field('Height, reel 1').fill('7');
  await heights.shows({ ways: 5040 });
  await heights.cell(1, 1).click();
  await heights.shows({ cells: 22, ways: 1440 });

  const chances = calculator(page, 'height-chances');
  await chances.field('Weight of each height, 7 high').fill('5');
  await chances.shows({ rarity: 64 });
  await chances.field('Weight of each height, 2 high').fill('0');
  await expect(chances.root).toContainText('2 high: This must be a whole number from 1 to 20.');

  const fills = calculator(page, 'fills');
  await fills.cell(1, 2).click();
  await fills.shows({ 'before.ways': 6, ways: 18 });
  await expect(fills.cell(1, 1)).toHaveAccessibleName(/Fish, counts as Wild/);
  await fills.field('A wild fills its reel').uncheck();
  await expect(fills.cell(1, 1)).not.toHaveAccessibleName(/counts as/);

  const ends = calculator(page, 'ends');
  await expect(ends.root.getByRole('button', { name: /Fish: run of 3 from the right/ })).toHaveAttribute(
    'aria-expanded',
    'true',
  );
  await expect(ends.root).toContainText('The run stops before reel 2.');
  await expect(ends.cell(1, 1)).toHaveAttribute('data-mark', 'dim');
  await expect(ends.root.locator('.path-strong polyline').first()).toHaveAttribute('points', '4.5,1.5 3.5,1.5 2.5,2.5');

  const twoEnds = calculator(page, 'two-ends');
  await twoEnds.field('Run of 5 (bets)').fill('24');
  await twoEnds.shows({ 'left.rtp': 100, 'both.rtp': 125 });
});

test('a chain is stepped through, and a cell painted on a later step changes what waited', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await open(page, '/en/cascades/');
  const chain = calculator(page, 'chain');
  const falling = () =>
    chain.root.evaluate(
      (root) => root.getAnimations({ subtree: true }).filter(({ animationName }) => animationName === 'fall').length,
    );
  await page.addStyleTag({ content: '.glyph { animation-play-state: paused !important }' });
  await chain.button('Next step').click();
  await chain.shows({ stepPay: 2 });
  await expect(chain.cell(1, 2)).toHaveAccessibleName('Reel 1, row 2: Starfish');
  await expect(chain.cell(1, 0)).toHaveAccessibleName('Reel 1, 1 above the screen: Shell');
  // Three symbols lay above the fish of reel 1, one above that of reel 2, and two above that of reel 3.
  expect(await falling()).toBe(6);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await falling()).toBe(0);

  await chain.cell(2, 1).click();
  await chain.shows({ stepPay: 0, pay: 1 });
  await chain.button('Previous step').click();
  await expect(chain.cell(2, 0)).toHaveAccessibleName('Reel 2, 1 above the screen: Fish');
  await chain.field('Wild').check();
  await chain.cell(2, 1).focus();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await chain.shows({ pay: 3.2 });
});

test('the strips and the ladder of the tiny cascade game move its odds', async ({ page }) => {
  await open(page, '/en/cascades/');
  const ladder = calculator(page, 'ladder-return');
  await ladder.field('Factor on each step, Step 3').fill('10');
  await ladder.shows({ rtp: 172.8 });

  const next = calculator(page, 'next-screen');
  await next.field('Eraser').check();
  await next.cell(1, 1).click();
  await next.shows({ 'step1.hitRate': 6.4, 'step2.hitRate': 0 });
  await next.cell(1, 2).click();
  await expect(next.root.locator('[data-figure="step2.hitRate"]')).toHaveCount(0);
});

test('a symbol moves from reel to reel, and two clusters are two wins', async ({ page }) => {
  await open(page, '/en/four-counts/');
  const four = calculator(page, 'four');
  await four.cell(5, 1).dragTo(four.cell(4, 2));
  await four.shows({ lines: 6, ways: 12, anywhere: 1, cluster: 3 });
  await four.cell(4, 2).press('Shift+ArrowRight');
  await four.shows({ lines: 2, ways: 4, cluster: 1 });
  await four.field('Anywhere').check();
  await expect(four.root.locator('.wins')).toContainText('Fish: 6 anywhere');

  const blocks = calculator(page, 'four-neighbours');
  await blocks.root
    .getByRole('button', { name: /cluster of 4/ })
    .last()
    .click();
  await expect(blocks.cell(5, 3)).toHaveAttribute('data-mark', 'lit');
  await expect(blocks.cell(1, 1)).toHaveAttribute('data-mark', 'winning');
});

test('an example of the rules’ reference changes under every setting, and opens in the Lab as it stands', async ({
  page,
}) => {
  await open(page, '/en/rules/');
  const payUnder = (setting) => page.locator(`[data-figure="wildFactors.${setting}"]`);
  await expect(payUnder('product')).toHaveText('6\u00a0bets');
  const product = page.locator('.case', { hasText: '"wildFactors": "product"' });
  await product.locator('[data-reel="2"]').click();
  await expect(payUnder('product')).toHaveText('9\u00a0bets');
  await expect(payUnder('sum')).toHaveText('6\u00a0bets');
  await product.getByRole('link').click();
  await expect(page.locator('.readout [data-figure="pay"]').first()).toHaveText('9');
});
