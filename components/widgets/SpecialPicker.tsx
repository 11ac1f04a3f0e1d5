import type { JSX } from 'preact';
import { WIDGETS } from '../../src/i18n/widgets.ts';
import { useLang } from '../hooks/figure-context.ts';
import { Glyph } from './Glyph.tsx';
import { Select } from './Select.tsx';
import type { Looks } from './looks.ts';

interface Props {
  ids: readonly string[];
  looks: Looks;
  value: string;
  onChange(id: string): void;
}

/** A menu rather than a palette, so that it is not taken for the brush. */
export function SpecialPicker({ ids, looks, value, onChange }: Props): JSX.Element {
  return (
    <Select
      label={WIDGETS[useLang()].special}
      options={ids.map((id) => [id, looks(id).name])}
      value={value}
      onChange={onChange}
    >
      <Glyph look={looks(value)} />
    </Select>
  );
}
