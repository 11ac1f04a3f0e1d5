import type { Rules, Standing } from '../engine/files.ts';
import type { Files } from '../explain/lab-rule.ts';
import { type FieldId, RULE_FIELDS } from '../rulebook/lab.ts';
import { type Change, aimedAt, patched, unlessEmpty } from './document.ts';
import { fit } from './fit.ts';
import { editGame } from './reel-edits.ts';

/** A round may override the rule, and would then hide the edit, so its override goes. */
export function setRule<Name extends keyof Rules>(name: Name, value: Rules[Name]): Change {
  return aimedAt([`game.rules.${name}`], ({ game, round }) => ({
    game: { ...game, rules: { ...game.rules, [name]: value } },
    round: patched(round, { rules: round.rules && unlessEmpty(patched(round.rules, { [name]: undefined })) }),
  }));
}

type Branch = Record<string, unknown>;

/** `path` is dotted, from `game` or `round`. */
export function fieldAt(files: Files, path: string): unknown {
  return path.split('.').reduce<unknown>((value, step) => (value as Branch | undefined)?.[step], files);
}

function withField(branch: unknown, [step, ...rest]: string[], value: unknown): unknown {
  if (step === undefined) return value;
  const inner = withField((branch as Branch | undefined)?.[step], rest, value);
  return Array.isArray(branch)
    ? branch.with(Number(step), inner)
    : patched<Branch>((branch ?? {}) as Branch, { [step]: inner });
}

/** Undefined removes the field. The round is made to agree. */
export function setField(path: string, value: unknown): Change {
  return aimedAt([path], (document) => {
    const { game, round } = withField(document, path.split('.'), value) as Files;
    return fit(game.freeSpins && !unlessEmpty(game.freeSpins) ? patched(game, { freeSpins: undefined }) : game, round);
  });
}

/** It has no aim, so that turning it off tells what the field held. */
export function setSwitch(id: FieldId, isOn: boolean): Change {
  const { path, control } = RULE_FIELDS[id];
  return (document) => {
    const whenOn = fieldAt(document, path) ?? (control?.kind === 'switch' && control.whenOn(document.game));
    return setField(path, isOn ? whenOn : undefined)(document);
  };
}

export function setStanding(path: string, kind: Standing | undefined): Change {
  return aimedAt(
    ['game.standing'],
    editGame(({ standing = {} }) => ({ standing: unlessEmpty(patched(standing, { [path]: kind })) })),
  );
}
