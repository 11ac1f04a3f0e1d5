// Every npm script starts here, on whatever Node the user has and before anything is installed.
// It finds a Node that can run the toolchain, installs the packages with it, and hands over to tasks.ts.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const TOOLCHAIN = join(ROOT, '.toolchain');
const INSTALLED = join(ROOT, 'node_modules', '.reelmath-installed');
const IS_WINDOWS = process.platform === 'win32';

const SUITABLE_NODE = 'Node 24 (from 24.16), 22 (from 22.23.4), or 26.3 or later';

/**
 * The `engines` of Astro, ESLint and Vitest, taken together.
 * @param {string} version
 * @returns {boolean}
 */
function runsToolchain(version) {
  const [major = 0, minor = 0, patch = 0] = version.split('.').map(Number);
  const release = minor * 1000 + patch;
  return (
    (major === 22 && release >= 23_004) || (major === 24 && minor >= 16) || (major === 26 && minor >= 3) || major > 26
  );
}

/** @returns {string} */
function findNode() {
  if (runsToolchain(process.versions.node)) return process.execPath;
  const node = IS_WINDOWS ? join(TOOLCHAIN, 'node.exe') : join(TOOLCHAIN, 'bin', 'node');
  if (existsSync(node)) return node;

  console.error(`Node ${process.versions.node} cannot build the site, which takes ${SUITABLE_NODE}.`);
  console.error('Installing Node 24 into .toolchain/ with micromamba …');
  const create = [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    TOOLCHAIN,
    '--override-channels',
    '-c',
    'conda-forge',
    'nodejs>=24.16,<25',
  ];
  if (spawnSync('micromamba', create, { stdio: ['ignore', 2, 2] }).status === 0) return node;
  console.error('That failed. Install one of those releases (https://nodejs.org), or micromamba, and run this again.');
  return process.exit(1);
}

/**
 * Runs a program to its end, passing on our signals. If it fails, we exit as it did.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} options
 * @returns {Promise<void>}
 */
function run(program, args, options) {
  const child = spawn(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']))
    process.on(signal, () => child.kill(signal));
  return new Promise((resolve) => {
    child.on('exit', (code, signal) =>
      code === 0 ? resolve() : process.exit(code ?? 128 + constants.signals[signal ?? 'SIGTERM']),
    );
  });
}

const node = findNode();
const path = [dirname(node), join(ROOT, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
const env = { ...process.env, PATH: path, ASTRO_TELEMETRY_DISABLED: '1' };

// An install under an older Node silently lacks native packages, so only one made here counts.
const lockfile = createHash('sha256')
  .update(readFileSync(join(ROOT, 'package-lock.json')))
  .digest('hex');
if (!existsSync(INSTALLED) || readFileSync(INSTALLED, 'utf8') !== lockfile) {
  // Without scripts, `prepare` does not start a second build. The rest undoes flags inherited from an outer npm.
  const flags = [
    '--ignore-scripts',
    '--include=dev',
    '--include=optional',
    '--no-dry-run',
    '--no-global',
    '--loglevel=error',
  ];
  await run('npm', ['ci', ...flags], { env, shell: IS_WINDOWS, stdio: ['ignore', 2, 2] });
  writeFileSync(INSTALLED, lockfile);
}
await run(node, [join(ROOT, 'scripts', 'tasks.ts'), ...process.argv.slice(2)], { env });
