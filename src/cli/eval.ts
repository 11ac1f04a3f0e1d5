import type { RoundFile } from '../engine/files.ts';
import type { Game } from '../engine/game.ts';
import { type Path, attempt, unwrap } from '../engine/problem.ts';
import { decodeText } from '../formats/decode.ts';
import { readJson } from '../formats/json.ts';
import { toResult } from '../formats/result.ts';
import { checkRound } from '../formats/round.ts';
import { evaluateRound, toGame } from '../rulebook/scoring.ts';
import type { Evaluation } from '../rules/wilds/unknown-factors.ts';
import type { JsonFlag } from './arguments.ts';
import { STDIN, loadGame, orFail, readBytes } from './input.ts';
import { reportRound } from './round-report.ts';
import { Failure, printJson, printLines } from './terminal.ts';

interface Played {
  round: RoundFile;
  evaluation: Evaluation;
}

function playOne(game: Game, gamePath: string, value: unknown, roundPath: string, place: Path): Played {
  const result = attempt(() => {
    const round = unwrap(checkRound(value));
    return { round, evaluation: evaluateRound(game, round) };
  });
  if (!result.ok && 'amount' in result.problem) return orFail(gamePath, result);
  return orFail(
    roundPath,
    result.ok ? result : { ok: false, problem: { ...result.problem, path: [...place, ...result.problem.path] } },
  );
}

export function evalCommand(gamePath: string, roundPath: string, { json }: JsonFlag): void {
  if (gamePath === STDIN && roundPath === STDIN) {
    throw new Failure('Standard input can give the game or the round, not both. Name a file for one of them.');
  }
  const file = loadGame(gamePath);
  const game = toGame(file);
  const content = orFail(
    roundPath,
    attempt(() => readJson(decodeText(readBytes(roundPath)).text)),
  );
  const isList = Array.isArray(content);
  const played = isList
    ? content.map((value, index) => playOne(game, gamePath, value, roundPath, [index]))
    : [playOne(game, gamePath, content, roundPath, [])];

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
