import chalk, { type ChalkInstance } from 'chalk';

type Paint = (text: string) => string;

/** Tiles bring their own background, so they look the same on a light terminal and a dark one. */
export type Surface = 'plain' | 'lit' | 'dull' | 'back';

const either = (rich: ChalkInstance, basic: ChalkInstance): Paint => (chalk.level >= 2 ? rich : basic);

export function surface(kind: Surface): Paint {
  switch (kind) {
    case 'plain':
      return either(chalk.bgAnsi256(255).ansi256(240), chalk.bgWhiteBright.black);
    case 'lit':
      return either(chalk.bgAnsi256(222).ansi256(16), chalk.bgYellowBright.black);
    case 'dull':
      return either(chalk.bgAnsi256(249).ansi256(241), chalk.bgWhite.black);
    case 'back':
      return either(chalk.bgAnsi256(24).ansi256(153), chalk.bgBlue.whiteBright);
  }
}

const RICH_NUMBERS = [16, 25, 28, 160, 94, 91, 17, 162, 58, 30, 166, 88, 236];
const BASIC_NUMBERS = ['black', 'blue', 'green', 'red', 'blackBright', 'magenta', 'black'] as const;

/** Each number keeps its own colour, on a tile. */
export const numberPaint = (number: number): Paint =>
  either(chalk.ansi256(RICH_NUMBERS[number]), chalk[BASIC_NUMBERS[number % BASIC_NUMBERS.length]]);

export const suitPaint = (red: boolean): Paint => either(chalk.ansi256(red ? 160 : 16), red ? chalk.red : chalk.black);

/** Off the tiles, only what reads on any background: the terminal's own colour, bold, faint, reversed, red and green. */
export const strong: Paint = (text) => chalk.bold(text);
export const faint: Paint = (text) => chalk.dim(text);
export const chosen: Paint = (text) => chalk.inverse.bold(text);
export const alarm: Paint = (text) => chalk.red.bold(text);
export const advice: Paint = (text) => chalk.green(text);
