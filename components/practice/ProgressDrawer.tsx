import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LESSONS } from '../../src/practice/messages/mistakes.ts';
import { PRACTICE, SETS } from '../../src/practice/messages/page.ts';
import { type Progress, tally } from '../../src/practice/progress.ts';
import { KINDS, LEVELS } from '../../src/practice/question.ts';
import { Table } from '../widgets/Table.tsx';
import { useLang } from '../widgets/hooks/figure-context.ts';

export function ProgressDrawer({ progress, onClear }: { progress: Progress; onClear(): void }): JSX.Element {
  const lang = useLang();
  const say = { ...SETS[lang], ...PRACTICE[lang] };
  const [step, setStep] = useState<'idle' | 'confirming' | 'cleared'>('idle');
  const isConfirming = step === 'confirming';

  function clear(): void {
    onClear();
    setStep('cleared');
  }

  return (
    <details class="drawer">
      <summary>{say.progress}</summary>
      <div class="stack">
        <Table caption={say.tally} headings={[say.topic, ...LEVELS.map((level) => `${say.level} ${level}`)]}>
          {KINDS.map((kind) => (
            <tr key={kind}>
              <th scope="row">{LESSONS[lang][kind][0]}</th>
              {LEVELS.map((level) => {
                const { right, answered } = tally(progress, kind, level);
                return (
                  <td key={level}>
                    {answered > 0 ? `${right} / ${answered}` : <span class="note">{say.noTally}</span>}
                  </td>
                );
              })}
            </tr>
          ))}
        </Table>
        <p class="note" role="status">
          {step === 'cleared' && progress.length === 0 ? say.cleared : say.kept}
        </p>
        <div class="options">
          {/* The first button keeps its place and the focus, so that Enter pressed twice clears nothing. */}
          <button type="button" class="button" onClick={() => setStep(isConfirming ? 'idle' : 'confirming')}>
            {isConfirming ? say.cancel : say.clear}
          </button>
          {isConfirming && (
            <button type="button" class="button" onClick={clear}>
              {say.confirmClear}
            </button>
          )}
        </div>
      </div>
    </details>
  );
}
