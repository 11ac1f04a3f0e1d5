/** Hands out the numbers from 0 to whichever runner is free, while `isWanted`. List a runner twice to have its next task waiting. */
export async function shareOut<T>(
  runners: readonly ((task: number) => Promise<T>)[],
  isWanted: (task: number) => boolean,
  onResult: (result: T, task: number) => void,
): Promise<void> {
  let next = 0;
  async function keepBusy(run: (task: number) => Promise<T>): Promise<void> {
    while (isWanted(next)) {
      const task = next++;
      onResult(await run(task), task);
    }
  }
  await Promise.all(runners.map(keepBusy));
}

/** Takes numbered results in any order and passes them on in their own, so that nothing depends on who was quickest. */
export function inOrder<T>(take: (result: T) => void): (result: T, task: number) => void {
  const waiting = new Map<number, T>();
  let next = 0;
  return (result, task) => {
    waiting.set(task, result);
    for (; waiting.has(next); waiting.delete(next++)) take(waiting.get(next)!);
  };
}
