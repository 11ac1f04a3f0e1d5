/** How many ways a screen of these heights has room for. */
export function possibleWays(heights: readonly number[]): number {
  return heights.reduce((ways, height) => ways * height, 1);
}

/**
 * Way number `index` (from 0) through the given rows of each reel, with the last reel changing fastest.
 * With `isWild`, ways made of wilds alone are passed over.
 */
export function nthWay(
  rows: readonly (readonly number[])[],
  index: number,
  isWild: (reel: number, row: number) => boolean = () => false,
): number[] {
  const counts = rows.map((choices) => choices.length);
  const wildCounts = rows.map((choices, reel) => choices.filter((row) => isWild(reel + 1, row)).length);
  let rest = index;
  let wildsSoFar = true;
  return rows.map((choices, reel) =>
    choices.find((row) => {
      const allWild = wildsSoFar && isWild(reel + 1, row);
      const through = possibleWays(counts.slice(reel + 1)) - (allWild ? possibleWays(wildCounts.slice(reel + 1)) : 0);
      const isOnWay = rest < through;
      if (isOnWay) wildsSoFar = allWild;
      else rest -= through;
      return isOnWay;
    })!,
  );
}
