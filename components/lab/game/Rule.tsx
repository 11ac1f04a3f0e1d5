import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { unwrap } from '../../../src/engine/problem.ts';
import { quantity } from '../../../src/i18n/quantity.ts';
import { LAB_RULES } from '../../../src/lab/messages/rules.ts';
import { SETTINGS, wordFor } from '../../../src/lab/messages/settings.ts';
import { play } from '../../../src/lab/play.ts';
import { type ChoiceId, choiceOf, exampleOf } from '../../../src/lab/rule-examples.ts';
import { Choice } from '../../widgets/Choice.tsx';
import { Grid } from '../../widgets/Grid.tsx';
import { Switch } from '../../widgets/Switch.tsx';
import { Value } from '../../widgets/Value.tsx';
import { appearancesIn } from '../../widgets/appearance.ts';
import { useLang } from '../../widgets/hooks/figure-context.ts';
import './game.css';

interface Props<Option> {
  name: ChoiceId;
  value: Option;
  onChange(value: Option): void;
}

function Example({ name, value }: Omit<Props<unknown>, 'onChange'>): JSX.Element {
  const lang = useLang();
  const cases = useMemo(
    () =>
      [...(choiceOf(name).options ?? [false, true])]
        .filter((option) => option !== 'unknown')
        .map((option) => {
          const source = exampleOf(name, option);
          return { option, ...source, pay: unwrap(play(source)).outcome.pay };
        }),
    [name],
  );
  const { game, round } = cases[0]!;
  return (
    <div class="lab-example">
      <Grid
        screen={round.screens[0]!}
        appearanceOf={appearancesIn(game, lang)}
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
export function Rule<Option extends string | boolean>({ onChange, ...rule }: Props<Option>): JSX.Element {
  const lang = useLang();
  const { name, value } = rule;
  const { options, sentence } = choiceOf(name);
  const label = SETTINGS[lang][name];
  return (
    <div class="lab-rule">
      <div>
        {options ? (
          <Choice
            label={label}
            options={options.map((one) => [one as Option, wordFor(one, lang)])}
            value={value}
            onChange={onChange}
          />
        ) : (
          <Switch label={label} checked={value === true} onChange={(isOn) => onChange(isOn as Option)} />
        )}
        <p class="note">{sentence[lang]}</p>
      </div>
      <Example {...rule} />
    </div>
  );
}
