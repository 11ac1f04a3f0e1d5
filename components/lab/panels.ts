import type { ComponentType } from 'preact';
import type { Tab } from '../../src/lab/messages/bench.ts';
import { PaytablePanel } from './game/PaytablePanel.tsx';
import { ReelsPanel } from './game/ReelsPanel.tsx';
import { RulesPanel } from './game/RulesPanel.tsx';
import { SymbolsPanel } from './game/SymbolsPanel.tsx';
import { OddsSlot, StripsSlot, TuneSlot } from './odds/slots.tsx';
import { ScreenPanel } from './screen/ScreenPanel.tsx';
import { WhatIfPanel } from './what-if/WhatIfPanel.tsx';

// No panel takes props: each calls `useLab`.

/** In the order of the tabs. Only the open one is mounted. */
export const PANELS: [Tab, ComponentType][] = [
  ['screen', ScreenPanel],
  ['reels', ReelsPanel],
  ['paytable', PaytablePanel],
  ['symbols', SymbolsPanel],
  ['rules', RulesPanel],
  ['whatIf', WhatIfPanel],
  ['strips', StripsSlot],
  ['tune', TuneSlot],
  ['odds', OddsSlot],
];
