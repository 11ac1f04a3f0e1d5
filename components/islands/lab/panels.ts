import type { ComponentType } from 'preact';
import type { Tab } from '../../../src/i18n/lab/bench.ts';
import { PaytablePanel } from './game/PaytablePanel.tsx';
import { ReelsPanel } from './game/ReelsPanel.tsx';
import { RulesPanel } from './game/RulesPanel.tsx';
import { SymbolsPanel } from './game/SymbolsPanel.tsx';
import { OddsSlot, RtpSlot, StripsSlot } from './odds/slots.tsx';
import { ScreenPanel } from './screen/ScreenPanel.tsx';
import { WhatIfPanel } from './what-if/WhatIfPanel.tsx';

// Where the parts of the Lab plug in. None takes props: each calls `useLab`.

/** In the order of the tabs. Only the open one is mounted. */
export const PANELS: [Tab, ComponentType][] = [
  ['screen', ScreenPanel],
  ['reels', ReelsPanel],
  ['paytable', PaytablePanel],
  ['symbols', SymbolsPanel],
  ['rules', RulesPanel],
  ['whatIf', WhatIfPanel],
  ['strips', StripsSlot],
  ['odds', OddsSlot],
];

/** Figures that stay in view beside the round's pay. Each is a `<div>` with a `<dt>` and a `<dd>`, or nothing. */
export const HEADLINE_FIGURES: ComponentType[] = [RtpSlot];
