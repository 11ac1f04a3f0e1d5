import type { JSX } from 'preact';
import { type Question, type SheetOptions, question } from '../../../../src/formats/sheets/options.ts';
import { LAB_IMPORT } from '../../../../src/i18n/lab/import.ts';
import { type SheetKind, describeQuestion } from '../../../../src/i18n/sheets/reading.ts';
import { useLang } from '../../../hooks/figure-context.ts';
import { Choice } from '../../../widgets/Choice.tsx';
import { Select } from '../../../widgets/Select.tsx';

interface Props {
  kind: SheetKind;
  questions: readonly Question[];
  options: SheetOptions;
  onAnswer(answer: SheetOptions): void;
}

const SHARED = [
  question('orientation', 'columns', 'rows'),
  question('delimiter', 'comma', 'semicolon', 'tab', 'bar', 'space'),
];

/** What the reader settles by itself, but may get wrong. */
const OVERRIDES: Record<SheetKind, Question[]> = {
  pays: [...SHARED, question('decimal', 'point', 'comma')],
  strips: [...SHARED, question('firstRow', 'headings', 'symbols'), question('firstColumn', 'headings', 'symbols')],
};

/** A control for each thing that the file leaves open. */
export function Questions({ kind, questions, options, onAnswer }: Props): JSX.Element {
  const lang = useLang();
  const say = LAB_IMPORT[lang];
  const described = (
    one: Question,
  ): { label: string; options: [string, string][]; value: string; onChange(value: string): void } => {
    const { label, choices } = describeQuestion(kind, one, lang);
    return {
      label,
      options: choices.map((choice) => [choice.value, choice.label]),
      value: options[one.option] ?? '',
      onChange: (value) => onAnswer({ [one.option]: value || undefined }),
    };
  };
  return (
    <>
      {questions.map((one) => (
        <Choice key={one.option} {...described(one)} />
      ))}
      <details class="lab-more">
        <summary>{say.otherwise}</summary>
        <div class="row">
          {OVERRIDES[kind]
            .filter((one) => !questions.some(({ option }) => option === one.option))
            .map(described)
            .map((menu) => (
              <Select key={menu.label} {...menu} options={[['', say.automatic], ...menu.options]} />
            ))}
        </div>
      </details>
    </>
  );
}
