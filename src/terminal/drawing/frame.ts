import { type Surface, surface } from './palette.ts';
import { beside, centred, type Picture, widthOf, withTarget } from './picture.ts';

/** How a tile is set off from the others. A lit tile also has a double border, so colour never speaks alone. */
export interface Look {
  readonly surface?: Surface;
  /** The colour of each number, if not its usual one. */
  readonly paint?: (number: number) => (text: string) => string;
  /** Short labels, set into the top and bottom edges. */
  readonly above?: string;
  readonly below?: string;
  /** Writes an upright tile's pip total on its bar, if it fits there. */
  readonly total?: boolean;
  /** A word for that bar instead. */
  readonly bar?: string;
  /** The word that marks an upright tile as the last one played: on its bar, or if that has a label, on its top edge. */
  readonly last?: string;
  /** What a click on it stands for. */
  readonly key?: string;
}

const SINGLE = { top: '┌┬┐', bottom: '└┴┘', bar: '├┤', across: '─', side: '│' };
const DOUBLE = { top: '╔╤╗', bottom: '╚╧╝', bar: '╟╢', across: '═', side: '║' };

/** Draws the border around a tile's parts, which stand one above another or lie side by side. */
export function framed(parts: readonly Picture[], pose: 'upright' | 'lying', look: Look, total = ''): Picture {
  const { top, bottom, bar, across, side } = look.surface === 'lit' ? DOUBLE : SINGLE;
  const width = widthOf(parts[0]);

  const edge = ([left, join, right]: string, label = ''): string => {
    const line = (pose === 'lying' ? parts : [parts[0]]).map(() => across.repeat(width)).join(join);
    return left + (label ? centred(label, line.length, across) : line) + right;
  };
  const walled = (picture: Picture): string[] => picture.map((line) => side + line + side);
  const divider = parts[0].map(() => '│');
  const last = widthOf(look.last ?? '') > width ? '*' : (look.last ?? '');
  const label = look.total && total.length <= width ? total : (look.bar ?? '').slice(0, width);
  const body =
    pose === 'lying'
      ? walled(beside(parts.flatMap((part, index) => (index > 0 ? [divider, part] : [part]))))
      : parts.flatMap((part, index) => [
          ...(index > 0 ? [bar[0] + centred(label || last, width, '─') + bar[1]] : []),
          ...walled(part),
        ]);

  const lines = [edge(top, look.above ?? (label && last)), ...body, edge(bottom, look.below)].map((line) =>
    surface(look.surface ?? 'plain')(line),
  );
  return withTarget(look.key, lines);
}
