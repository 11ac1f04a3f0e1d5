import type { JSX } from 'preact';
import type { SandsBonusState, SandsBonusView } from '../../src/explainers/golden-sands/bonus.ts';
import { SANDS } from '../../src/explainers/golden-sands/messages.ts';
import { FACTOR_RULE_NAMES } from '../../src/rules/wilds/messages.ts';
import { FACTOR_RULES } from '../../src/rules/wilds/weight.ts';
import { Select } from '../widgets/Select.tsx';
import type { Live } from '../widgets/hooks/use-calculator.ts';

/** Scarabs join the brushes once the reader has chosen their unknown rule, which then stays while one is in play. */
export function ScarabRule({ live }: { live: Live<SandsBonusState, SandsBonusView> }): JSX.Element {
  const say = SANDS[live.lang];
  const rules = FACTOR_RULES.map((rule) => [rule, FACTOR_RULE_NAMES[live.lang][rule]] as const);
  return (
    <Select<SandsBonusState['wildFactors']>
      label={say.scarabRule}
      options={live.view.hasScarabs ? rules : [['unknown', say.noScarabs], ...rules]}
      value={live.state.wildFactors}
      onChange={(wildFactors) => live.update({ wildFactors })}
    />
  );
}
