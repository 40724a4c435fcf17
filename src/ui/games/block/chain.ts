import { type Chain, type Link, linksOf } from '../../../games/block/chain.ts';
import type { End } from '../../../games/notation.ts';
import { isDouble } from '../../../tiles/domino.ts';
import { type Face, lying, upright } from '../../art/domino.ts';
import type { Look } from '../../art/frame.ts';
import { chosen, faint, strong } from '../../art/palette.ts';
import { centred, collage, type Picture, type Piece, widthOf } from '../../art/picture.ts';
import type { Size } from '../../terminal/terminal.ts';

/** A tile of the chain, or the number of tiles that are left out at that point. */
type Part = Link | number;

interface Spot {
  readonly x: number;
  readonly y: number;
  readonly pose: 'flat' | 'crosswise' | 'corner';
  readonly heading: 1 | -1;
}

/** Room on each side for an end's marker. */
const MARGIN = 3;

function tileSizes(face: Face): Record<'flat' | 'tall', Size> {
  const sizeOf = (picture: Picture): Size => ({ columns: widthOf(picture), rows: picture.length });
  return { flat: sizeOf(lying(0, 0, face)), tall: sizeOf(upright(0, 0, face)) };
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

function partPicture(part: Part, { pose, heading }: Spot, face: Face, look: Look): Picture {
  if (typeof part === 'number') {
    const { columns, rows } = tileSizes(face)[pose === 'flat' ? 'flat' : 'tall'];
    const lines =
      pose === 'flat' ? ['', `…${part}…`, 'more'] : [':', ':', String(part), columns < 4 ? ':' : 'more', ':'];
    return lines.slice(0, rows).map((line) => faint(centred(line, columns)));
  }
  if (pose !== 'flat') return upright(part.left, part.right, face, look);
  return heading > 0 ? lying(part.left, part.right, face, look) : lying(part.right, part.left, face, look);
}

function endMarkers(pieces: readonly Piece[], spots: readonly Spot[], aim: End | null): Piece[] {
  const marker = (end: End, text: string): Picture => [(end === aim ? chosen : strong)(text)];
  const level = ({ y, picture }: Piece): number => y + (picture.length - 1) / 2;
  const [first, last] = [pieces[0], pieces[pieces.length - 1]];
  const { pose, heading } = spots[spots.length - 1];
  const width = widthOf(last.picture);

  const left = { x: first.x - MARGIN, y: level(first), picture: marker('left', 'L▸') };
  if (pose === 'corner') {
    return [left, { x: last.x + (width - 1) / 2, y: last.y + last.picture.length, picture: marker('right', '▲R') }];
  }
  const [x, text] = heading > 0 ? [last.x + width + 1, '◂R'] : [last.x - MARGIN, 'R▸'];
  return [left, { x, y: level(last), picture: marker('right', text) }];
}

function drawn(chain: Chain, parts: readonly Part[], face: Face, area: Size, aim: End | null): Picture | null {
  const { spots, rows } = snake(parts, face, area.columns);
  if (rows > area.rows) return null;
  const pieces = parts.map((part, index) => {
    const newest = typeof part !== 'number' && part.tile === chain.tile;
    return { ...spots[index], picture: partPicture(part, spots[index], face, newest ? { surface: 'lit' } : {}) };
  });
  return collage([...pieces, ...endMarkers(pieces, spots, aim)]);
}

/** The whole chain with its newest tile lit, or null if it does not fit. `aim` is the end that a move would go to. */
export function wholeChain(chain: Chain, face: Face, area: Size, aim: End | null): Picture | null {
  return drawn(chain, linksOf(chain), face, area, aim);
}

/** Leaves out as little of the middle as it must. */
export function shortenedChain(chain: Chain, face: Face, area: Size, aim: End | null): Picture {
  const links = linksOf(chain);
  for (let kept = Math.floor((links.length - 2) / 2); kept > 0; kept--) {
    const parts = [...links.slice(0, kept), links.length - 2 * kept, ...links.slice(-kept)];
    const picture = drawn(chain, parts, face, area, aim);
    if (picture) return picture;
  }
  return [`L▸ ${chain.left} … ${chain.right} ◂R`];
}
