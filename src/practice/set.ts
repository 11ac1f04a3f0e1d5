import { diceFor, drawUntil } from './dice.ts';
import { DRAWS } from './draw.ts';
import { type Exercise, KINDS, type Kind, LEVELS, type Level } from './question.ts';
import { runOf } from './solve-ways.ts';

export const TOPICS = ['all', 'lesson', ...KINDS] as const;
export type Topic = (typeof TOPICS)[number];

export const LARGEST_SEED = 999_999;

/** All that decides a set. The language does not. */
export interface SetChoice {
  seed: number;
  level: Level;
  topic: Topic;
}

const MIXES: Partial<Record<Topic, Kind[]>> = {
  all: ['ways', 'run', 'wild', 'lines', 'units', 'units', 'expansion', 'gamble'],
  lesson: ['run', 'ways', 'ways', 'ways', 'lines', 'lines', 'units', 'units'],
};
const ONE_KIND_LENGTH = 6;

/** Two screens with as many ways make the same exercise, however their fish lie. */
const gist = (exercise: Exercise): string =>
  JSON.stringify(exercise.task === 'count' ? runOf(exercise).ways : exercise);

export function makeSet({ seed, level, topic }: SetChoice): Exercise[] {
  const kinds = MIXES[topic] ?? Array<Kind>(ONE_KIND_LENGTH).fill(topic as Kind);
  const dice = diceFor(seed, level, TOPICS.indexOf(topic));
  const set: Exercise[] = [];
  for (const kind of kinds) {
    const draws = DRAWS[kind][level];
    const turn = set.filter((earlier) => earlier.kind === kind).length % draws.length;
    const isNew = (exercise: Exercise): boolean => set.every((earlier) => gist(earlier) !== gist(exercise));
    set.push(drawUntil(() => ({ kind, ...draws[turn]!(dice) }), isNew));
  }
  return set;
}

const GENERATOR = 1;

/** The query key that holds a set's code. */
export const SET_KEY = 'set';

/** `1-4821-2-all`: generator, seed, level, topic. The seed is not last, so a link that is cut short names no other set. */
export function writeSetCode({ seed, level, topic }: SetChoice): string {
  return [GENERATOR, seed, level, topic].join('-');
}

export function readSetCode(code: string): SetChoice | 'newer' | 'damaged' {
  const [generator, seed, levelText, topicText] = code.split('-');
  if (/^\d+$/.test(generator!) && Number(generator) > GENERATOR) return 'newer';
  const level = LEVELS.find((known) => String(known) === levelText);
  const topic = TOPICS.find((known) => known === topicText);
  if (!level || !topic || !/^\d+$/.test(seed!)) return 'damaged';
  const choice = { seed: Number(seed), level, topic };
  return choice.seed >= 1 && choice.seed <= LARGEST_SEED && writeSetCode(choice) === code ? choice : 'damaged';
}
