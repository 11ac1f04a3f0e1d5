import type { GameFile } from '../../engine/files.ts';
import { Refusal } from '../../engine/problem.ts';
import type { Random } from '../../odds/random.ts';
import { type Draft, editsOf, gameOf } from './draft.ts';
import { type Effects, learn, optionsOf, surveyEffects } from './effects.ts';
import type { Gauge, Reading } from './gauge.ts';
import { type Goal, distanceOf, missOf } from './goals.ts';
import { type Locks, possibleMoves, withMoves } from './moves.ts';
import { shortlist } from './plans.ts';

export interface Trial {
  draft: Draft;
  reading: Reading;
}

export interface Setting {
  game: GameFile;
  gauge: Gauge;
  locks: Locks;
  random: Random;
  /** More edits than this would make it another game. */
  mostEdits: number;
}

/** Plans counted in one step: near the goals, and further than `FAR`, where any is only a stage. Only one is sampled. */
const TRIALS = { near: 60, far: 4 };
const FAR = 2;
/** A hit rate is slow to measure, so its effects are surveyed only once this many plans have missed it. */
const BLIND_TRIES = 5;
/** Steps in a row that may fail to come nearer. */
const PATIENCE = { exact: 3, sampled: 8 };
const MOST_STEPS = 200;
/** Effects are surveyed again once a rate has moved by this many units. */
const STALE = 20;

/** Estimates each move's effect, measures the plans that should meet the goals, and goes on from the nearest. */
export class Search {
  nearest: Trial;
  private readonly setting: Setting;
  private surveyed?: { effects: Effects; at: Trial; hasHits: boolean };
  private missedHits: number;

  constructor(setting: Setting, start: Trial) {
    this.setting = setting;
    this.nearest = start;
    // A sampled trial is too dear to be spent on finding out.
    this.missedHits = setting.gauge.rounds ? BLIND_TRIES : 0;
  }

  /** Strips that the odds refuse, such as those of endless free spins, are passed over. */
  private async measure(
    draft: Draft,
    how: 'glance' | 'read',
    gauge = this.setting.gauge,
  ): Promise<Reading | undefined> {
    try {
      const reading = await gauge[how](gameOf(this.setting.game, draft));
      return reading.rtp && reading;
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }

  /** `draft` holds the nearest game's strips. */
  async survey(draft: Draft, locks: Locks, hasHits: boolean): Promise<Effects> {
    const { gauge, random } = this.setting;
    const { scout = gauge } = gauge;
    const isPooled = scout.rounds !== undefined;
    const measure = (tried: Draft, set = 'base'): Promise<Reading | undefined> =>
      this.measure(tried, hasHits && set === 'base' ? 'read' : 'glance', scout);
    const reading = isPooled ? this.nearest.reading : ((await measure(draft)) ?? {});
    return surveyEffects({ draft, reading, locks, random, isPooled, measure });
  }

  private async effectsFor(goals: readonly Goal[], isStuck: boolean): Promise<Effects> {
    const { nearest, surveyed } = this;
    const hits = goals.filter(({ rate }) => rate === 'hitRate');
    const isOffHits = this.missedHits >= BLIND_TRIES || distanceOf(missOf(hits, nearest.reading)) > 0;
    const hasHits = hits.length > 0 && (surveyed?.hasHits || isOffHits);
    if (surveyed && surveyed.hasHits === hasHits) {
      const [then, now] = [surveyed.at, nearest].map(({ reading }) => missOf(goals, reading).errors);
      const moved = Math.max(...now!.map((error, goal) => Math.abs(error - then![goal]!)));
      if (moved < (isStuck ? STALE / 4 : STALE)) return surveyed.effects;
    }
    const effects = await this.survey(nearest.draft, this.setting.locks, hasHits);
    this.surveyed = { effects, at: nearest, hasHits };
    return effects;
  }

  /** Whether it came nearer, or learnt that it must look at the hit rate. */
  private async step(goals: readonly Goal[], failures: number): Promise<boolean> {
    const { gauge, locks, random, mostEdits } = this.setting;
    const { draft, reading } = this.nearest;
    const distance = (of: Reading): number => distanceOf(missOf(goals, of));
    const effects = await this.effectsFor(goals, failures > 0);
    const options = optionsOf(possibleMoves(draft, locks), draft, effects, goals);
    const miss = missOf(goals, reading);
    const plans = shortlist(options, miss, TRIALS.near * (1 + failures));
    const isFar = plans.length > 0 && distanceOf(plans[0]!.miss) > FAR;
    const most = gauge.rounds ? 1 : (isFar ? TRIALS.far : TRIALS.near) * (1 + failures);
    const needsHits = goals.some(({ rate }) => rate === 'hitRate');
    const trials: Trial[] = [];

    for (const plan of plans) {
      if (trials.length === most) break;
      const chosen = plan.options.map((index) => options[index]!);
      const tried = withMoves(
        draft,
        chosen.map(({ move }) => move),
        random,
      );
      const seen = tried && editsOf(tried).length <= mostEdits && (await this.measure(tried, 'glance'));
      if (seen) trials.push({ draft: tried, reading: seen });
      if (seen && gauge.rounds) {
        const shift = missOf(goals, seen).errors.map((error, goal) => error - miss.errors[goal]!);
        learn(effects, chosen, goals, shift);
      }
      if (!seen || distance(seen) > 0) continue;
      // A sampled reading that meets the goals may have been lucky, so it is taken afresh.
      const whole = needsHits || gauge.rounds ? await this.measure(tried, 'read') : seen;
      if (!whole) continue;
      trials.at(-1)!.reading = whole;
      if (distance(whole) === 0) break;
      if (needsHits && !this.surveyed!.hasHits && ++this.missedHits >= BLIND_TRIES) return true;
    }

    for (const trial of trials.sort((a, b) => distance(a.reading) - distance(b.reading)).slice(0, BLIND_TRIES)) {
      if (needsHits && !trial.reading.hitRate) trial.reading = (await this.measure(trial.draft, 'read')) ?? reading;
      if (distance(trial.reading) < distance(this.nearest.reading)) this.nearest = trial;
    }
    if (this.nearest.draft !== draft) return true;
    if (needsHits) this.missedHits = BLIND_TRIES;
    return false;
  }

  async pursue(goals: readonly Goal[]): Promise<void> {
    const patience = this.setting.gauge.rounds ? PATIENCE.sampled : PATIENCE.exact;
    for (let [steps, failures] = [0, 0]; steps < MOST_STEPS && failures < patience; steps++) {
      if (distanceOf(missOf(goals, this.nearest.reading)) === 0) return;
      failures = (await this.step(goals, failures)) ? 0 : failures + 1;
    }
  }
}
