import type { Language } from '../../../core/language/message.ts';
import { isDouble } from '../../../core/tiles/domino.ts';
import type { Arm } from '../../../games/chain/chain.ts';
import { type Chain, linksOf } from '../../../games/chain/chain.ts';
import { m } from '../../../games/chain/words.en.ts';
import type { Face } from '../../drawing/domino.ts';
import { collage, type Picture, type Piece, widthOf } from '../../drawing/picture.ts';
import type { Size } from '../../tty/terminal.ts';
import type { Part, Pose } from './pieces.ts';
import { armMarker, level, MARGIN, partPicture, tileSizes } from './pieces.ts';

interface Spot {
  readonly x: number;
  readonly y: number;
  readonly pose: Pose;
  readonly heading: 1 | -1;
}

/** Lays the parts left to right; at the edge one stands upright, and the next line runs back from under it. */
function snake(parts: readonly Part[], face: Face, columns: number): { spots: Spot[]; rows: number } {
  const { flat, tall } = tileSizes(face);
  const width = columns - 2 * MARGIN;
  const overhang = (tall.rows - flat.rows) / 2;
  const spots: Spot[] = [];
  let heading: 1 | -1 = 1;
  let [x, y, rows] = [0, overhang, tall.rows];

  for (const [index, part] of parts.entries()) {
    // A double that follows a corner lies flat, which is crosswise to the corner.
    const crosswise = typeof part !== 'number' && isDouble(part.tile) && spots.at(-1)?.pose !== 'corner';
    const size = crosswise ? tall : flat;
    const needed = size.columns + (index < parts.length - 1 ? tall.columns : 0);
    const startOf = ({ columns: across }: Size): number => (heading > 0 ? x : x - across);

    if (needed <= (heading > 0 ? width - x : x)) {
      spots.push({
        x: startOf(size),
        y: crosswise ? y - overhang : y,
        pose: crosswise ? 'crosswise' : 'flat',
        heading,
      });
      x += heading * size.columns;
    } else {
      spots.push({ x: startOf(tall), y, pose: 'corner', heading });
      x += heading * tall.columns;
      y += tall.rows;
      rows += tall.rows;
      heading = heading > 0 ? -1 : 1;
    }
  }
  return { spots, rows };
}

function endMarkers(t: Language, pieces: readonly Piece[], spots: readonly Spot[], aim: Arm | null): Piece[] {
  const marker = (arm: Arm, text: string): Picture => armMarker(arm, text, aim);
  const [leftLetter, rightLetter] = [t(m.armLetter({ arm: 'left' })), t(m.armLetter({ arm: 'right' }))];
  const [first, last] = [pieces[0], pieces[pieces.length - 1]];
  const { pose, heading } = spots[spots.length - 1];
  const width = widthOf(last.picture);

  const left = { x: first.x - MARGIN, y: level(first), picture: marker('left', `${leftLetter}▸`) };
  if (pose === 'corner') {
    return [
      left,
      { x: last.x + (width - 1) / 2, y: last.y + last.picture.length, picture: marker('right', `▲${rightLetter}`) },
    ];
  }
  const [x, text] = heading > 0 ? [last.x + width + 1, `◂${rightLetter}`] : [last.x - MARGIN, `${rightLetter}▸`];
  return [left, { x, y: level(last), picture: marker('right', text) }];
}

function drawn(
  t: Language,
  chain: Chain,
  parts: readonly Part[],
  face: Face,
  area: Size,
  aim: Arm | null,
): Picture | null {
  const { spots, rows } = snake(parts, face, area.columns);
  if (rows > area.rows) return null;
  const pieces = parts.map((part, index) => ({
    ...spots[index],
    picture: partPicture(t, chain, part, spots[index].pose, spots[index].heading, face),
  }));
  return collage([...pieces, ...endMarkers(t, pieces, spots, aim)]);
}

/** A chain with two ends. If it is too long, it is null, or with `fold` as little of its middle is left out as must be. */
export function snakePicture(
  t: Language,
  chain: Chain,
  face: Face,
  area: Size,
  aim: Arm | null,
  fold: boolean,
): Picture | null {
  const links = linksOf(chain);
  let picture = drawn(t, chain, links, face, area, aim);
  for (let kept = Math.floor((links.length - 2) / 2); fold && !picture && kept > 0; kept--) {
    picture = drawn(
      t,
      chain,
      [...links.slice(0, kept), links.length - 2 * kept, ...links.slice(-kept)],
      face,
      area,
      aim,
    );
  }
  return picture;
}
