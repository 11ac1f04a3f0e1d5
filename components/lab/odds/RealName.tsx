import type { JSX } from 'preact';
import { LAB_ODDS } from '../../../src/lab/messages/odds.ts';
import { realGameIn } from '../../../src/games/real-names.ts';
import { Standing } from '../../widgets/Standing.tsx';
import { useLab } from '../lab-context.ts';

/** For strips that came in a file under a real game's name, or a name typed back. */
export function RealName(): JSX.Element | null {
  const { game, lang } = useLab();
  const real = realGameIn(game);
  return real ? <Standing kind="unknown">{LAB_ODDS[lang].realName(real)}</Standing> : null;
}
