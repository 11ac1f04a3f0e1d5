import FFT from 'fft.js';
import { type Courses, OVER } from '../../solver/courses.ts';
import { refuseOdds } from '../../solver/reasons.ts';

// A spin's generating function is F(z, s), in its pay and the spins that it awards. One awarded spin, with all that
// it leads to, is G(z) = F(z, G(z)). That is solved at the points of an FFT, on a circle shrunk enough that what
// lies past the FFT's length cannot wrap round.

/** By the free spins awarded: each pay, in steps of the lattice, with its chance. */
export type SpinLaw = ReadonlyMap<number, readonly (readonly [steps: number, chance: number])[]>;

/** What wraps round is multiplied by this, and rounding errors by at most its square root. */
const WRAP = 1e-11;
const SETTLED = 1e-16;
const MOST_ROUNDS = 100_000;

/** The values of one award's part of a generating function, as real and imaginary parts in turn. */
interface Part {
  spins: number;
  values: Float64Array;
}

/** Complex numbers are kept in this, so that the inner loops allocate nothing. */
const result = new Float64Array(2);

/** Σ part × (re + i·im)^spins, at one point. */
function compose(parts: readonly Part[], at: number, re: number, im: number): void {
  let [sumRe, sumIm] = [0, 0];
  for (const { spins, values } of parts) {
    let termRe = values[at]!;
    let termIm = values[at + 1]!;
    for (let rest = spins, baseRe = re, baseIm = im; rest > 0; rest = Math.floor(rest / 2)) {
      if (rest % 2 === 1) {
        const product = termRe * baseRe - termIm * baseIm;
        termIm = termRe * baseIm + termIm * baseRe;
        termRe = product;
      }
      const square = baseRe * baseRe - baseIm * baseIm;
      baseIm *= 2 * baseRe;
      baseRe = square;
    }
    sumRe += termRe;
    sumIm += termIm;
  }
  result[0] = sumRe;
  result[1] = sumIm;
}

/** From 0, this finds the least solution, in which a bonus that never ends counts as past any pay. */
function withoutLimit(paid: readonly Part[], free: readonly Part[], at: number): void {
  let [re, im] = [0, 0];
  for (let rounds = 0, change = 1; change > SETTLED; rounds++) {
    if (rounds === MOST_ROUNDS) refuseOdds({ code: 'too-many-cases' });
    compose(free, at, re, im);
    change = (Math.abs(result[0]! - re) + Math.abs(result[1]! - im)) / (1 + rounds);
    re = result[0]!;
    im = result[1]!;
  }
  compose(paid, at, re, im);
}

/** Works back through the points at which a bonus can stand. */
function underLimit(courses: Courses): typeof withoutLimit {
  const from = new Float64Array(2 * courses.points);
  function follow(parts: readonly Part[], at: number, nextOf: (spins: number) => number): void {
    result.fill(0);
    for (const { spins, values } of parts) {
      const next = nextOf(spins);
      const re = next === OVER ? 1 : from[2 * next]!;
      const im = next === OVER ? 0 : from[2 * next + 1]!;
      result[0]! += values[at]! * re - values[at + 1]! * im;
      result[1]! += values[at]! * im + values[at + 1]! * re;
    }
  }
  let point = 0;
  const afterPoint = (spins: number): number => courses.next.get(spins)![point]!;
  return (paid, free, at) => {
    for (point = courses.points - 1; point >= 0; point--) {
      follow(free, at, afterPoint);
      from[2 * point] = result[0]!;
      from[2 * point + 1] = result[1]!;
    }
    follow(paid, at, courses.first);
  };
}

export function lengthFor(steps: number): number {
  return 2 ** Math.max(12, Math.ceil(Math.log2(2 * steps)));
}

/**
 * The chance of each pay below `steps`, for a paid spin and the free spins that it leads to. Each kind of bonus has its
 * own free spin. `courses` is for a limit on free spins.
 */
export function chancesOfRound(
  paid: SpinLaw,
  bonuses: readonly { chance: number; free: SpinLaw }[],
  steps: number,
  courses?: Courses,
): Float64Array {
  const length = lengthFor(steps);
  const fft = new FFT(length);
  const shrunk = (step: number): number => WRAP ** (step / length);
  const [input, output] = [new Float64Array(length), new Float64Array(2 * length)];
  // The input is real, so the second half of its transform mirrors the first.
  const half = length + 2;
  const transform = (law: SpinLaw): Part[] =>
    [...law].map(([spins, pays]) => {
      input.fill(0);
      for (const [step, chance] of pays) if (step < steps) input[step]! += chance * shrunk(step);
      fft.realTransform(output, input);
      return { spins, values: output.slice(0, half) };
    });

  const solve = courses ? underLimit(courses) : withoutLimit;
  const [paidParts, spectrum] = [transform(paid), new Float64Array(2 * length)];
  for (const { chance, free } of bonuses) {
    const freeParts = transform(free);
    for (let at = 0; at < half; at += 2) {
      solve(paidParts, freeParts, at);
      spectrum[at]! += chance * result[0]!;
      spectrum[at + 1]! += chance * result[1]!;
    }
  }
  fft.completeSpectrum(spectrum);
  fft.inverseTransform(output, spectrum);
  return Float64Array.from({ length: steps }, (_, step) => output[2 * step]! / shrunk(step));
}
