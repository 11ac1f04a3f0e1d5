import { BRIEF, BRIEF_VERSION } from '../../design/brief.ts';
import type { LabDocument } from '../document.ts';
import { blankDocument } from '../starters.ts';

const USUAL_RTP = 0.96;

/** A blank game that aims at an RTP. */
export function designDocument(name: string): LabDocument {
  const { game, round } = blankDocument(name);
  return { game: { ...game, [BRIEF]: { version: BRIEF_VERSION, targets: { rtp: USUAL_RTP } } }, round };
}
