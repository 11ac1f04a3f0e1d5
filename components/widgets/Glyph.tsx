import type { JSX } from 'preact';
import type { Appearance } from './appearance.ts';
import { memo } from './memo.ts';
import './glyph.css';

/** The side of a picture, in the units of the sprite's drawings. */
export const PICTURE_SIZE = 512;

/** For one, two and three letters. */
const LETTER_SIZES = [471, 379, 256];

function strokesOf({ icon, letters, badge }: Appearance): JSX.Element {
  return (
    <>
      {icon && <use href={`#icon-${icon}`} />}
      {letters && (
        <text x="256" y="256" dy="0.34em" font-size={LETTER_SIZES[Math.min([...letters].length, 3) - 1]}>
          {letters}
        </text>
      )}
      {!icon && !letters && <circle class="glyph-dot" cx="256" cy="256" r="31" />}
      {badge && (
        <g class="glyph-badge">
          <rect x="246" y="338" width="328" height="225" rx="72" />
          <text x="410" y="517" font-size={badge.length > 3 ? 123 : 195}>
            {badge}
          </text>
        </g>
      )}
    </>
  );
}

/** A symbol's picture. It is hidden from screen readers: what holds it gives the name. */
export const Glyph = memo(({ appearance }: { appearance: Appearance }) => (
  <svg
    class="glyph"
    viewBox={`0 0 ${PICTURE_SIZE} ${PICTURE_SIZE}`}
    style={{ '--hue': appearance.hue }}
    aria-hidden="true"
  >
    {strokesOf(appearance)}
  </svg>
));

/** The same, as part of a larger drawing. */
export function Picture({ appearance, x, y }: { appearance: Appearance; x: number; y: number }): JSX.Element {
  return (
    <g class="glyph" transform={`translate(${x} ${y})`} style={{ '--hue': appearance.hue }}>
      {strokesOf(appearance)}
    </g>
  );
}
