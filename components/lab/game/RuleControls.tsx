import type { JSX } from 'preact';
import type { AmountInput } from '../../../src/engine/amount.ts';
import type { Rules } from '../../../src/engine/files.ts';
import { overrideRules } from '../../../src/engine/game.ts';
import type { Control } from '../../../src/explain/lab-rule.ts';
import { LAB_RULES } from '../../../src/lab/messages/rules.ts';
import { scoringGame } from '../../../src/lab/play.ts';
import { fieldAt, setField, setRule, setSwitch } from '../../../src/lab/rule-edits.ts';
import { FIELD_IDS, type FieldId, RULE_FIELDS } from '../../../src/rulebook/lab.ts';
import { Stepper } from '../../widgets/Stepper.tsx';
import { useLab } from '../lab-context.ts';
import { OptionalNumber } from './OptionalNumber.tsx';
import { Rule } from './Rule.tsx';

function RuleControl({ id, control }: { id: FieldId; control: Control }): JSX.Element {
  const { game, round, lang, edit, tryEdit } = useLab();
  const { path, name } = RULE_FIELDS[id];
  const value = fieldAt({ game, round }, path);
  switch (control.kind) {
    case 'override': {
      const rule = id as keyof Rules;
      const rules = overrideRules(scoringGame(game).rules, round.rules);
      return <Rule name={id} value={rules[rule]} onChange={(next) => edit(setRule(rule, next))} />;
    }
    case 'switch':
      return (
        <Rule name={id} value={value !== undefined} onChange={(isOn) => edit(setSwitch(id, isOn), { field: id })} />
      );
    case 'amount':
      return (
        <OptionalNumber
          label={name[lang]}
          placeholder={LAB_RULES[lang].none}
          value={value as AmountInput}
          set={(amount) => setField(path, amount)}
        />
      );
    case 'stepper': {
      const [min, max] = control.range(game);
      return (
        <div class="lab-nested">
          <Stepper
            label={name[lang]}
            min={min}
            max={max}
            value={value as number}
            onChange={(next) => tryEdit(setField(path, next), { field: id })}
          />
        </div>
      );
    }
  }
}

/** The controls that the rules ask for in one section of the Rules tab. */
export function RuleControls({ section }: Pick<Control, 'section'>): JSX.Element {
  const { game } = useLab();
  return (
    <>
      {FIELD_IDS.map((id) => {
        const { control } = RULE_FIELDS[id];
        return (
          control?.section === section &&
          (control.isShown?.(game) ?? true) && <RuleControl key={id} id={id} control={control} />
        );
      })}
    </>
  );
}
