import type { JSX } from 'preact';
import type { Look } from './looks.ts';
import './glyph.css';

function strokesOf({ icon, letters, badge }: Look): JSX.Element {
  return (
    <>
      {icon && <use href={`#icon-${icon}`} width="100" height="100" />}
      {letters && (
        <text x="50" y="50" dy="0.34em" font-size={[92, 74, 50][Math.min([...letters].length, 3) - 1]}>
          {letters}
        </text>
      )}
      {!icon && !letters && <circle class="glyph-dot" cx="50" cy="50" r="6" />}
      {badge && (
        <g class="glyph-badge">
          <rect x="48" y="66" width="64" height="44" rx="14" />
          <text x="80" y="101" font-size={badge.length > 3 ? 24 : 38}>
            {badge}
          </text>
        </g>
      )}
    </>
  );
}

/** A symbol's picture. It is hidden from screen readers: what holds it gives the name. */
export function Glyph({ look }: { look: Look }): JSX.Element {
  return (
    <svg class="glyph" viewBox="0 0 100 100" style={{ '--hue': look.hue }} aria-hidden="true">
      {strokesOf(look)}
    </svg>
  );
}

/** The same, 100 units square, as part of a larger drawing. */
export function Picture({ look, x, y }: { look: Look; x: number; y: number }): JSX.Element {
  return (
    <g class="glyph" transform={`translate(${x} ${y})`} style={{ '--hue': look.hue }}>
      {strokesOf(look)}
    </g>
  );
}
