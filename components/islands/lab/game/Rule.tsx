import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Source } from '../../../../src/calculators/calculator.ts';
import { unwrap } from '../../../../src/engine/problem.ts';
import { quantity } from '../../../../src/explain/quantity.ts';
import { LAB_RULES } from '../../../../src/i18n/lab/rules.ts';
import { SETTINGS, wordFor } from '../../../../src/i18n/lab/settings.ts';
import { play } from '../../../../src/lab/play.ts';
import { RULE_EXAMPLES } from '../../../../src/lab/rule-examples.ts';
import { useLang } from '../../../hooks/figure-context.ts';
import { Choice } from '../../../widgets/Choice.tsx';
import { Grid } from '../../../widgets/Grid.tsx';
import { Switch } from '../../../widgets/Switch.tsx';
import { Value } from '../../../widgets/Value.tsx';
import { looksOf } from '../../../widgets/looks.ts';
import './game.css';

type Name = keyof typeof RULE_EXAMPLES;
type ValueOf<N extends Name> = Parameters<(typeof RULE_EXAMPLES)[N]>[0];

interface Props<N extends Name> {
  name: N;
  /** Without them, it is an on/off switch. */
  options?: readonly ValueOf<N>[];
  value: ValueOf<N>;
  onChange(value: ValueOf<N>): void;
}

function Example<N extends Name>({ name, options = [false, true], value }: Omit<Props<N>, 'onChange'>): JSX.Element {
  const lang = useLang();
  const cases = useMemo(
    () =>
      options
        .filter((option) => option !== 'unknown')
        .map((option) => {
          const source = (RULE_EXAMPLES[name] as (option: ValueOf<N>) => Source)(option);
          return { option, ...source, pay: unwrap(play(source)).outcome.pay };
        }),
    [name],
  );
  const { game, round } = cases[0]!;
  return (
    <div class="lab-example">
      <Grid
        screen={round.screens[0]!}
        looks={looksOf(game, lang)}
        label={LAB_RULES[lang].example}
        paths={name === 'mode' ? game.lines!.map((rows) => ({ rows })) : undefined}
      />
      <dl>
        {cases.map(({ option, pay }) => (
          <div key={String(option)} data-chosen={option === value}>
            <dt>{wordFor(option, lang)}</dt>
            <dd>
              <Value of={quantity('bets', pay)} />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** A rule's control, one sentence on it, and what a tiny screen pays under each setting. */
export function Rule<N extends Name>({ onChange, ...rule }: Props<N>): JSX.Element {
  const lang = useLang();
  const { name, options, value } = rule;
  const label = SETTINGS[lang][name];
  return (
    <div class="lab-rule">
      <div>
        {options ? (
          <Choice
            label={label}
            options={options.map((one) => [one, wordFor(one, lang)])}
            value={value}
            onChange={onChange}
          />
        ) : (
          <Switch label={label} checked={value === true} onChange={onChange} />
        )}
        <p class="note">{LAB_RULES[lang].sentences[name]}</p>
      </div>
      <Example {...rule} />
    </div>
  );
}
