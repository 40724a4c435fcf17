import type { Language } from '../../../core/language/message.ts';
import { isDouble } from '../../../core/tiles/domino.ts';
import { sum } from '../../../core/util/lists.ts';
import type { Arm, Chain, Link, Spinner } from '../../../games/chain/chain.ts';
import { ARMS, armOf, linksOf } from '../../../games/chain/chain.ts';
import { m } from '../../../games/chain/words.en.ts';
import type { Face } from '../../drawing/domino.ts';
import type { Picture, Piece } from '../../drawing/picture.ts';
import { collage } from '../../drawing/picture.ts';
import type { Size } from '../../tty/terminal.ts';
import type { Pose } from './pieces.ts';
import { armMarker, level, MARGIN, type Part, partPicture, tileSizes } from './pieces.ts';

/** An arm with its middle left out: it keeps its last `kept` tiles, and its root while there are more than two. */
function folded(links: readonly Link[], kept: number): readonly Part[] {
  if (kept >= links.length - 1) return links;
  const root = kept > 2 ? 1 : 0;
  return [...links.slice(0, root), links.length - kept, ...links.slice(root - kept)];
}

const reversed = (links: readonly Link[]): Link[] =>
  links.map(({ tile, left, right }) => ({ tile, left: right, right: left })).reverse();

/**
 * A chain whose spinner is open. A terminal is wide and low, so the arms that go up and down turn at once, as they
 * would at the edge of a table, and run beside the longer half of the line. If it does not fit it is null, or with
 * `fold` its longest arms are shortened.
 */
export function crossPicture(
  t: Language,
  chain: Chain,
  spinner: Spinner,
  face: Face,
  area: Size,
  aim: Arm | null,
  fold: boolean,
): Picture | null {
  const { flat, tall } = tileSizes(face);
  const line = linksOf(chain);
  const centre = line.findIndex(({ tile }) => tile === spinner.tile);
  const arms = {
    left: reversed(line.slice(0, centre)),
    right: line.slice(centre + 1),
    up: armOf(chain, 'up'),
    down: armOf(chain, 'down'),
  };
  const towards = arms.left.length > arms.right.length ? -1 : 1;

  const inLine = (arm: Arm): boolean => arm === 'left' || arm === 'right';
  const poseOf = (arm: Arm, part: Part): Pose =>
    inLine(arm) && typeof part !== 'number' && isDouble(part.tile) ? 'crosswise' : 'flat';
  const lengthOf = (arm: Arm, parts: readonly Part[]): number =>
    sum(parts.map((part) => (poseOf(arm, part) === 'flat' ? flat : tall).columns)) - (inLine(arm) ? 0 : tall.columns);

  function piecesOf(arm: Arm, parts: readonly Part[]): Piece[] {
    const y = {
      left: (tall.rows - flat.rows) / 2,
      right: (tall.rows - flat.rows) / 2,
      up: -flat.rows,
      down: tall.rows,
    }[arm];
    const letter = t(m.armLetter({ arm }));
    if (parts.length === 0) {
      const text = arm === 'up' ? `▼${letter}` : `▲${letter}`;
      return [{ x: (tall.columns - 1) / 2, y: arm === 'up' ? -1 : y, picture: armMarker(arm, text, aim) }];
    }
    const heading = inLine(arm) ? (arm === 'left' ? -1 : 1) : towards;
    // The line runs on from the spinner's sides, and the other arms begin right over its ends.
    let x = heading > 0 === inLine(arm) ? tall.columns : 0;
    const pieces = parts.map((part) => {
      const pose = poseOf(arm, part);
      const { columns } = pose === 'flat' ? flat : tall;
      x += heading * columns;
      return {
        x: heading > 0 ? x - columns : x,
        y: pose === 'flat' ? y : 0,
        picture: partPicture(t, chain, part, pose, heading, face),
      };
    });
    const marker = armMarker(arm, heading > 0 ? `◂${letter}` : `${letter}▸`, aim);
    return [...pieces, { x: heading > 0 ? x + 1 : x - MARGIN, y: level(pieces[pieces.length - 1]), picture: marker }];
  }

  for (let kept = Math.max(...ARMS.map((arm) => arms[arm].length)); kept > 0; kept--) {
    const reach = (arm: Arm): number => lengthOf(arm, folded(arms[arm], kept));
    const [near, far] = towards > 0 ? (['left', 'right'] as const) : (['right', 'left'] as const);
    const columns = reach(near) + Math.max(reach(far), reach('up'), reach('down')) + tall.columns + 2 * MARGIN;
    if (columns > area.columns) {
      if (fold) continue;
      return null;
    }
    const hub = { x: 0, y: 0, picture: partPicture(t, chain, line[centre], 'crosswise', 1, face) };
    const picture = collage([hub, ...ARMS.flatMap((arm) => piecesOf(arm, folded(arms[arm], kept)))]);
    return picture.length <= area.rows ? picture : null;
  }
  return null;
}
