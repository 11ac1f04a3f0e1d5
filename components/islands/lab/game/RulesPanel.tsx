import type { JSX } from 'preact';
import { overrideRules } from '../../../../src/engine/game.ts';
import { LIMITS } from '../../../../src/engine/limits.ts';
import { LAB_RULES } from '../../../../src/i18n/lab/rules.ts';
import { SETTINGS } from '../../../../src/i18n/lab/settings.ts';
import { scoringGame } from '../../../../src/lab/play.ts';
import { patchFreeSpins, setExpansion, setFields, setGrowth, setRule } from '../../../../src/lab/rule-edits.ts';
import { FACTOR_RULES } from '../../../../src/rules/wilds/weight.ts';
import { Stepper } from '../../../widgets/Stepper.tsx';
import { Section } from '../Section.tsx';
import { useLab } from '../lab-context.ts';
import { About } from './About.tsx';
import { OptionalNumber } from './OptionalNumber.tsx';
import { Rule } from './Rule.tsx';

export function RulesPanel(): JSX.Element {
  const { game, round, lang, edit, tryEdit } = useLab();
  const [say, names] = [LAB_RULES[lang], SETTINGS[lang]];
  const rules = overrideRules(scoringGame(game).rules, round.rules);
  const { factor, limit, expansion } = game.freeSpins ?? {};
  const growsTo = expansion?.growsTo;

  return (
    <>
      <Section title={say.wildsAndLines} hint={round.rules && say.overridden}>
        <Rule
          name="wildFactors"
          options={[...FACTOR_RULES, 'unknown']}
          value={rules.wildFactors}
          onChange={(rule) => edit(setRule('wildFactors', rule))}
        />
        <Rule name="wildsAlone" value={rules.wildsAlone} onChange={(isOn) => edit(setRule('wildsAlone', isOn))} />
        {game.mode === 'lines' && (
          <Rule
            name="lineWins"
            options={['best', 'all']}
            value={rules.lineWins}
            onChange={(rule) => edit(setRule('lineWins', rule))}
          />
        )}
      </Section>
      <Section title={say.freeSpins} hint={say.freeSpinsHint}>
        <div class="row">
          <OptionalNumber
            label={names.freeFactor}
            placeholder="1"
            value={factor}
            set={(amount) => patchFreeSpins({ factor: amount })}
          />
          <OptionalNumber
            label={names.limit}
            placeholder={say.none}
            value={limit}
            set={(spins) => patchFreeSpins({ limit: spins === undefined ? undefined : Number(spins) })}
          />
        </div>
        <Rule
          name="expansion"
          value={expansion !== undefined}
          onChange={(isOn) => edit(setExpansion(isOn), { field: 'expansion' })}
        />
        {expansion && (
          <Rule name="wildsExpand" value={rules.wildsExpand} onChange={(isOn) => edit(setRule('wildsExpand', isOn))} />
        )}
        {expansion && game.mode === 'ways' && (
          <Rule
            name="grows"
            value={growsTo !== undefined}
            onChange={(isOn) => edit(setGrowth(isOn), { field: 'grows' })}
          />
        )}
        {growsTo !== undefined && (
          <div class="lab-nested">
            <Stepper
              label={names.growsTo}
              min={Math.max(...game.heights)}
              max={LIMITS.growsTo}
              value={growsTo}
              onChange={(height) => tryEdit(patchFreeSpins({ expansion: { growsTo: height } }), { field: 'growsTo' })}
            />
          </div>
        )}
      </Section>
      <Section title={say.limits} hint={say.limitsHint}>
        <div class="row">
          {(['cap', 'buyCost'] as const).map((field) => (
            <OptionalNumber
              key={field}
              label={names[field]}
              placeholder={say.none}
              value={game[field]}
              set={(amount) => setFields({ [field]: amount })}
            />
          ))}
        </div>
      </Section>
      <About />
    </>
  );
}
