import type { JSX } from 'preact';
import { WIDGETS } from '../../src/figures/widget-messages.ts';
import { Glyph } from './Glyph.tsx';
import { Select } from './Select.tsx';
import type { AppearanceOf } from './appearance.ts';
import { useLang } from './hooks/figure-context.ts';

interface Props {
  ids: readonly string[];
  appearanceOf: AppearanceOf;
  value: string;
  onChange(id: string): void;
}

/** A menu rather than a palette, so that it is not taken for the brush. */
export function SpecialPicker({ ids, appearanceOf, value, onChange }: Props): JSX.Element {
  return (
    <Select
      label={WIDGETS[useLang()].special}
      options={ids.map((id) => [id, appearanceOf(id).name])}
      value={value}
      onChange={onChange}
    >
      <Glyph appearance={appearanceOf(value)} />
    </Select>
  );
}
