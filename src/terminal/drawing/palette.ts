import { Chalk } from 'chalk';

type Paint = (text: string) => string;

/** Always 256 colours: each terminal takes them down to what it has, by the table in tty/colours.ts. */
const chalk = new Chalk({ level: 2 });

const SURFACES = {
  plain: chalk.bgAnsi256(255).ansi256(240),
  lit: chalk.bgAnsi256(222).ansi256(16),
  dull: chalk.bgAnsi256(249).ansi256(241),
  back: chalk.bgAnsi256(24).ansi256(153),
};

/** Tiles bring their own background, so they look the same on a light terminal and a dark one. */
export type Surface = keyof typeof SURFACES;

export const surface = (kind: Surface): Paint => SURFACES[kind];

const NUMBERS = [16, 25, 28, 160, 94, 91, 17, 162, 58, 30, 166, 88, 236].map((colour) => chalk.ansi256(colour));

/** Each number keeps its own colour, on a tile. */
export const numberPaint = (number: number): Paint => NUMBERS[number];

export const suitPaint = (red: boolean): Paint => NUMBERS[red ? 3 : 0];

/** Off the tiles, only what reads on any background: the terminal's own colour, bold, faint, reversed, red and green. */
export const strong: Paint = (text) => chalk.bold(text);
export const faint: Paint = (text) => chalk.dim(text);
export const chosen: Paint = (text) => chalk.inverse.bold(text);
export const alarm: Paint = (text) => chalk.red.bold(text);
export const helpful: Paint = (text) => chalk.green(text);

/** A camera needs a QR code's own black and white, whatever the terminal's are. */
export const lightOnDark: Paint = chalk.bgAnsi256(16).ansi256(255);
