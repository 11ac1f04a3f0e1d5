import type { JSX } from 'preact';
import type { ImportedPays, ImportedStrips } from '../../../../src/formats/sheets/import.ts';
import { LAB_IMPORT } from '../../../../src/i18n/lab/import.ts';
import { formatForField, formatWhole } from '../../../../src/i18n/numbers.ts';
import { type SheetKind, describeReading } from '../../../../src/i18n/sheets/reading.ts';
import { WIDGETS } from '../../../../src/i18n/widgets.ts';
import { useLang } from '../../../hooks/figure-context.ts';
import { Table } from '../../../widgets/Table.tsx';
import { Section } from '../Section.tsx';

const FIRST_STOPS = 8;

function StripsPreview({ strips }: ImportedStrips): JSX.Element {
  const lang = useLang();
  const say = LAB_IMPORT[lang];
  const ends = (ids: string[]): string[] =>
    ids.length > FIRST_STOPS + 2 ? [...ids.slice(0, FIRST_STOPS), '…', ids.at(-1)!] : ids;
  return (
    <Table caption={say.preview} headings={[WIDGETS[lang].reels, say.stops, say.firstStops]}>
      {strips.map((strip, reel) => (
        <tr key={reel}>
          <th scope="row">{reel + 1}</th>
          <td>{formatWhole(strip.length, lang)}</td>
          <td>{ends(strip).join(' · ')}</td>
        </tr>
      ))}
    </Table>
  );
}

function PaysPreview({ symbols }: ImportedPays): JSX.Element {
  const lang = useLang();
  const lengths = [...new Set(symbols.flatMap(({ pays }) => Object.keys(pays).map(Number)))].sort((a, b) => a - b);
  return (
    <Table caption={LAB_IMPORT[lang].preview} headings={[WIDGETS[lang].symbol, ...lengths]}>
      {symbols.map(({ id, pays }) => (
        <tr key={id}>
          <th scope="row">{id}</th>
          {lengths.map((length) => (
            <td key={length}>{formatForField(pays[length] ?? '–', lang)}</td>
          ))}
        </tr>
      ))}
    </Table>
  );
}

/** How a sheet was read, and what came out. */
export function SheetAccount({ kind, sheet }: { kind: SheetKind; sheet: ImportedPays | ImportedStrips }): JSX.Element {
  const lang = useLang();
  return (
    <Section title={LAB_IMPORT[lang].howRead}>
      <dl class="lab-reading">
        {describeReading(kind, sheet.reading, lang).map(({ label, value }) => (
          <div key={label}>
            <dt class="note">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {'strips' in sheet ? (
        <div class="lab-stops">
          <StripsPreview {...sheet} />
        </div>
      ) : (
        <PaysPreview {...sheet} />
      )}
    </Section>
  );
}
