import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

/** Runs the launcher as that version of Node, without micromamba, in an installed project whose tasks only answer. */
function launchOn(version: string) {
  const root = mkdtempSync(join(tmpdir(), 'reelmath-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync('scripts/launch.mjs', join(root, 'scripts/launch.mjs'));
  writeFileSync(join(root, 'scripts/tasks.ts'), 'console.log(process.argv[2]);');
  writeFileSync(join(root, 'package-lock.json'), '{}');
  mkdirSync(join(root, 'node_modules'));
  writeFileSync(join(root, 'node_modules/.reelmath-installed'), createHash('sha256').update('{}').digest('hex'));
  const disguise = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const options = { cwd: root, env: { PATH: root }, encoding: 'utf8' } as const;
  return spawnSync(process.execPath, ['--import', disguise, 'scripts/launch.mjs', 'build'], options);
}

test.each(['20.19.0', '22.23.3', '23.11.0', '24.15.9', '25.1.0', '26.2.0'])(
  'Node %s is told which releases will do, and is none of them',
  (version) => {
    const { status, stdout, stderr } = launchOn(version);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toContain(
      `Node ${version} cannot build the site, which takes Node 24 (from 24.16), 22 (from 22.23.4), or 26.3 or later.`,
    );
    expect(stderr).toContain('Install one of those releases');
  },
);

test.each(['22.23.4', '22.24.0', '24.16.0', '26.3.0', '27.0.0'])('Node %s runs the task itself', (version) => {
  expect(launchOn(version)).toMatchObject({ status: 0, stdout: 'build\n' });
});
