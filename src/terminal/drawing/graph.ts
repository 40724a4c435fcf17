import { clamp, times } from '../../core/util/lists.ts';
import { clickable } from '../tty/targets.ts';
import type { Size } from '../tty/terminal.ts';
import { alarm, chosen, faint, helpful } from './palette.ts';
import type { Picture } from './picture.ts';
import { beside, centred, spaces } from './picture.ts';

export interface Bar {
  /** From 0 to 1. */
  readonly height: number;
  /** One character, written under it. */
  readonly note: string;
  readonly alarming?: boolean;
  /** What a click on it stands for. */
  readonly key?: string;
}

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const AXIS_COLUMNS = 6;
const WIDEST_BAR = 5;

/** Chances as bars, over a row for their notes. As many as fit are drawn, around the one that is `picked`. */
export function chanceGraph(bars: readonly Bar[], picked: number, area: Size): Picture {
  const [rows, columns] = [area.rows - 1, area.columns - AXIS_COLUMNS];
  const width = clamp(Math.floor(columns / bars.length), 1, WIDEST_BAR);
  const first = clamp(picked - Math.floor(columns / 2), 0, Math.max(0, bars.length - columns));
  const [ink, gap] = width > 1 ? [width - 1, ' '] : [1, ''];
  const middle = Math.floor(rows / 2);

  const drawn = bars.slice(first, first + columns).map(({ height, note, alarming, key }, index) => {
    const isPicked = first + index === picked;
    const paint = alarming ? alarm : isPicked ? helpful : faint;
    const eighths = Math.max(1, Math.round(height * rows * 8));
    const cells = times(rows, (row) => {
      const glyph = EIGHTHS[clamp(eighths - (rows - 1 - row) * 8, 0, 8)];
      return glyph === ' ' && row === middle ? faint('·'.repeat(ink)) : paint(glyph.repeat(ink));
    });
    const foot = centred(isPicked ? `▲${note.trim()}`.slice(0, ink) : note, ink);
    return [...cells, isPicked ? chosen(foot) : foot].map((line) => (key ? clickable(key, line + gap) : line + gap));
  });
  const labels = new Map([
    [middle, '50%'],
    [0, '100%'],
    [rows - 1, '0%'],
  ]);
  const axis = times(rows + 1, (row) =>
    faint(row < rows ? `${(labels.get(row) ?? '').padStart(4)} │` : spaces(AXIS_COLUMNS)),
  );
  return beside([axis, ...drawn]);
}
