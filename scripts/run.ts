import { spawn } from 'node:child_process';
import { once } from 'node:events';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs a program from PATH to its end, passing on our signals. If it fails, so do we. */
export async function run(program: string, ...args: string[]): Promise<void> {
  // `npm pack --json` and the like own standard output while `prepare` runs.
  const output = process.env.npm_lifecycle_event === 'prepare' ? process.stderr : 'inherit';
  const child = spawn(program, args, { stdio: ['inherit', output, 'inherit'], shell: process.platform === 'win32' });
  const forward = (signal: NodeJS.Signals): boolean => child.kill(signal);
  for (const signal of SIGNALS) process.on(signal, forward);
  const [code] = (await once(child, 'exit')) as [number | null];
  for (const signal of SIGNALS) process.off(signal, forward);
  if (code !== 0) process.exit(code ?? 1);
}
