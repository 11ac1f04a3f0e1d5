const PROGRESS_MS = 100;
const INTERRUPTED = 130;
const CLEAR_LINE = '\r\u001b[K';

/** One line on a terminal's stderr, rewritten as work goes on. */
export class ProgressLine {
  private shownAt = 0;

  show(describe: () => string): void {
    if (!process.stderr.isTTY || performance.now() - this.shownAt < PROGRESS_MS) return;
    this.shownAt = performance.now();
    process.stderr.write(`${CLEAR_LINE}${describe()} (Ctrl+C stops)`);
  }

  clear(): void {
    if (this.shownAt > 0) process.stderr.write(CLEAR_LINE);
  }
}

/** For work that has something to give when it is cut short. A second Ctrl+C ends the program as usual. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  process.once('SIGINT', () => {
    process.exitCode = INTERRUPTED;
    controller.abort();
  });
  return controller.signal;
}
