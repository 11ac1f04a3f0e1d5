import { attempt, unwrap } from '../engine/problem.ts';
import { decodeText } from '../formats/decode.ts';
import { readJson } from '../formats/json.ts';
import { toResult } from '../formats/result.ts';
import { checkRound } from '../formats/round.ts';
import { describeProblem } from '../rulebook/problems.ts';
import { evaluateRound, toGame } from '../rulebook/scoring.ts';
import type { JsonFlag } from './arguments.ts';
import { loadGame, orFail, readBytes } from './input.ts';
import { reportRound } from './round-report.ts';
import { printJson, printLines } from './terminal.ts';

export function evalCommand(gamePath: string, roundPath: string, { json }: JsonFlag): void {
  const file = loadGame(gamePath);
  const game = toGame(file);
  const content = orFail(
    roundPath,
    attempt(() => readJson(decodeText(readBytes(roundPath)).text)),
    describeProblem,
  );
  const isList = Array.isArray(content);
  const played = (isList ? content : [content]).map((value, index) => {
    const result = attempt(() => {
      const round = unwrap(checkRound(value));
      return { round, evaluation: evaluateRound(game, round) };
    });
    // An amount that cannot be scored exactly is the game's.
    const isOfGame = !result.ok && 'amount' in result.problem;
    const place = isList && !isOfGame ? [index] : [];
    return orFail(isOfGame ? gamePath : roundPath, result, (problem) =>
      describeProblem({ ...problem, path: [...place, ...problem.path] }),
    );
  });

  if (json) {
    const results = played.map(({ evaluation }) => toResult(evaluation));
    return printJson(isList ? results : results[0]);
  }
  const reports = played.flatMap(({ round, evaluation }, index) => [
    ...(isList ? ['', `Round ${index + 1}`] : []),
    ...reportRound(round, evaluation),
  ]);
  const assumed = Object.keys(file.standing ?? {}).filter((field) => file.standing![field] === 'assumed');
  printLines([
    game.name,
    ...reports,
    ...(assumed.length > 0 ? ['', `Assumed, not published: ${assumed.join(', ')}`] : []),
  ]);
}
