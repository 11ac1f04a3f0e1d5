import type { Win } from '../engine/wins.ts';
import type { Equation } from '../explain/formula.ts';
import type { Reckoning, WinWorking } from '../explain/working.ts';
import type { Lang } from '../i18n/language.ts';
import { countWorking } from '../rules/counts/working.ts';
import { expansionWorking } from '../rules/expansion/working.ts';
import { lineWorking } from '../rules/lines/working.ts';
import { scatterWorking } from '../rules/scatters/working.ts';
import { waysWorking } from '../rules/ways/working.ts';

const WORKINGS = {
  ways: waysWorking,
  line: lineWorking,
  anywhere: countWorking,
  cluster: countWorking,
  scatter: scatterWorking,
  expansion: expansionWorking,
};

export type BriefWin = ReturnType<(typeof WORKINGS)[Win['kind']]['brief']>;

export function workingOf({ kind }: Win): WinWorking<Win, BriefWin> {
  return WORKINGS[kind] as WinWorking<Win, BriefWin>;
}

export function explainWin(win: Win, reckoning: Reckoning): Equation[] {
  return workingOf(win).explain(win, reckoning);
}

export function winTitle(win: Win, name: string, lang: Lang): string {
  return workingOf(win).title[lang](win, name);
}
