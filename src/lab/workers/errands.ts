import { proxy } from 'comlink';
import type { GameFile } from '../../engine/files.ts';
import type { Result } from '../../engine/problem.ts';
import { tailPays } from '../../figures/tail.ts';
import type { Comparison } from '../../odds/round/comparison.ts';
import type { SessionFigures } from '../../odds/round/session.ts';
import { awardsFreeSpins } from '../../rulebook/lab.ts';
import type { Figure } from '../../solver/figure.ts';
import type { OddsProblem } from '../../solver/reasons.ts';
import type { Rate } from '../odds/rates.ts';
import type { Study, Task } from '../odds/study.ts';
import type { SessionSettings } from '../odds/whole-round.ts';
import { type Errand, usualWorkers } from './tasks.ts';

const LADDER = tailPays(1e12);

const reportingTo = (task: Task): ((done: number) => void) => proxy((done: number) => void (task.done = done));

/** Gives the study its `laws` and `distributions`. */
export function wholeRound(study: Study): Errand<unknown> {
  const { game, censuses } = study;
  return {
    study,
    key: `round ${censuses.size}`,
    async work(task, hire) {
      const thread = hire();
      async function addLaw(): Promise<Result<unknown, OddsProblem>> {
        task.done = undefined;
        const added = await thread.ask((api) => api.addLaw(game, study.laws, LADDER, censuses, reportingTo(task)));
        if (added.ok) Object.assign(study, added.value);
        return added;
      }
      const first = study.laws.round ? undefined : await addLaw();
      if (first?.ok === false) return first;
      // The round's figures stand even if no bonus can be found to sample.
      if (study.laws.round!.sample && !study.laws.bought && awardsFreeSpins(game)) await addLaw();
      return { ok: true, value: undefined };
    },
  };
}

/** For a study that has the law of such rounds. */
export function session(study: Study, settings: SessionSettings): Errand<SessionFigures> {
  const { game, laws, censuses } = study;
  return {
    study,
    key: `session ${censuses.size} ${JSON.stringify(settings)}`,
    work: (_, hire) => hire().ask((api) => api.playSession(game, laws[settings.of]!, settings, censuses)),
  };
}

export function comparison(a: Study, b: Study): Errand<Comparison> {
  return {
    study: b,
    key: `against ${a.id}`,
    work: (task, hire) => hire().ask((api) => api.compare([a.game, b.game], reportingTo(task))),
  };
}

/** One rate of each game, filled in as they come. `key` tells these games from others that derive from the study's. */
export function rates(
  study: Study,
  key: string,
  games: readonly GameFile[],
  rate: Rate,
): Errand<(Figure | undefined)[]> {
  return {
    study,
    key: `${rate} ${key}`,
    async work(task, hire) {
      const figures = (task.result = games.map((): Figure | undefined => undefined));
      const waiting = games.entries();
      async function keepBusy(): Promise<void> {
        const thread = hire();
        for (const [at, game] of waiting) {
          figures[at] = await thread.ask((api) => api.rateOf(game, rate));
          task.done = figures.filter(Boolean).length / games.length;
        }
      }
      await Promise.all(games.slice(0, usualWorkers()).map(keepBusy));
      return { ok: true, value: figures };
    },
  };
}
