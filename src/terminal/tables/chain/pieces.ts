import type { Language } from '../../../core/language/message.ts';
import type { Arm, Chain, Link } from '../../../games/chain/chain.ts';
import { openArms, tipOf } from '../../../games/chain/chain.ts';
import { m } from '../../../games/chain/words.en.ts';
import type { Face } from '../../drawing/domino.ts';
import { lying, upright } from '../../drawing/domino.ts';
import type { Look } from '../../drawing/frame.ts';
import { chosen, faint, strong } from '../../drawing/palette.ts';
import type { Picture, Piece } from '../../drawing/picture.ts';
import { centred, widthOf } from '../../drawing/picture.ts';
import { clickable } from '../../tty/targets.ts';
import type { Size } from '../../tty/terminal.ts';

/** A tile of the chain, or the number of tiles that are left out at that point. */
export type Part = Link | number;

export type Pose = 'flat' | 'crosswise' | 'corner';

/** Space on each side for an end's marker. */
export const MARGIN = 3;

export function tileSizes(face: Face): Record<'flat' | 'tall', Size> {
  const sizeOf = (picture: Picture): Size => ({ columns: widthOf(picture), rows: picture.length });
  return { flat: sizeOf(lying(0, 0, face)), tall: sizeOf(upright(0, 0, face)) };
}

/** The chain's newest tile is lit, and a click on the tile at an end plays there. */
export function partPicture(t: Language, chain: Chain, part: Part, pose: Pose, heading: 1 | -1, face: Face): Picture {
  if (typeof part === 'number') {
    const { columns, rows } = tileSizes(face)[pose === 'flat' ? 'flat' : 'tall'];
    const lines =
      pose === 'flat'
        ? [t(m.foldKey), `…${part}…`, t(m.foldMore)]
        : ['z', ':', String(part), columns < 4 ? ':' : t(m.foldMore), ':'];
    return lines.slice(0, rows).map((line) => clickable('z', faint(centred(line, columns))));
  }
  const arms = openArms(chain).filter((arm) => tipOf(chain, arm) === part.tile);
  const look: Look = {
    surface: part.tile === chain.tile ? 'lit' : 'plain',
    key: arms.length > 0 ? `place:${arms.join(',')}` : undefined,
  };
  if (pose !== 'flat') return upright(part.left, part.right, face, look);
  return heading > 0 ? lying(part.left, part.right, face, look) : lying(part.right, part.left, face, look);
}

/** `aim` is the arm that a move would go to. */
export const armMarker = (arm: Arm, text: string, aim: Arm | null): Picture => [
  clickable(`place:${arm}`, (arm === aim ? chosen : strong)(text)),
];

/** The row through the middle of a piece. */
export const level = ({ y, picture }: Piece): number => y + (picture.length - 1) / 2;
