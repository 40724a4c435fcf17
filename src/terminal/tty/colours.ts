// biome-ignore-all lint/suspicious/noControlCharactersInRegex: colour codes begin with the escape character
import { type LanguageId, languageIdIn } from '../../core/language/languages.ts';

/** With 1 there is no colour, but bold, faint and reversed text; with 0, not even those. */
export type Colours = 0 | 1 | 16 | 256;

export type Environment = Readonly<Record<string, string | undefined>>;

const RICH_TERMINALS =
  /256|truecolor|direct|alacritty|foot|wezterm|kitty|ghostty|contour|iterm|konsole|mintty|^rio|^vte|^gnome/;
const BASIC_TERMINALS =
  /^(xterm|screen|tmux|rxvt|linux|cygwin|putty|eterm|cons|dtterm|hurd|[jkm]l?(fb)?term|mosh|st\b|vt100|vt220)|ansi|colou?r/;

function coloursOffered({ TERM = '', COLORTERM = '', TERM_PROGRAM, WT_SESSION, OS }: Environment): Colours {
  const name = TERM.toLowerCase();
  if (name === 'dumb' || /-m(ono)?$/.test(name)) return 0;
  const modern = /^(truecolor|24bit)$/.test(COLORTERM) || WT_SESSION || OS === 'Windows_NT';
  if (modern || RICH_TERMINALS.test(name) || /iTerm|Apple_Terminal|Hyper|vscode|WezTerm/.test(TERM_PROGRAM ?? ''))
    return 256;
  return COLORTERM || BASIC_TERMINALS.test(name) ? 16 : 0;
}

/** `FORCE_COLOR` sets the least that is used, and never lowers it, but for 0. */
export function coloursIn(env: Environment, isTerminal: boolean): Colours {
  const { NO_COLOR, NODE_DISABLE_COLORS, FORCE_COLOR: forced } = env;
  const isOff = NO_COLOR || forced === '0' || forced === 'false' || (NODE_DISABLE_COLORS && !forced);
  if (isOff) return isTerminal && coloursOffered(env) > 0 ? 1 : 0;
  if (!forced) return isTerminal ? coloursOffered(env) : 0;
  return forced === '2' || forced === '3' ? 256 : coloursOffered(env) || 16;
}

/** Each of the 16 colours' codes, with the colours of our palette that it stands in for. Any other becomes black. */
const STAND_INS: readonly (readonly [basic: number, rich: readonly number[]])[] = [
  [31, [160, 166]],
  [32, [28, 30]],
  [34, [24, 25, 58]],
  [35, [91, 236]],
  [37, [249]],
  [90, [88, 94]],
  [93, [222]],
  [97, [153, 255]],
];

const BASIC = new Map(STAND_INS.flatMap(([basic, rich]) => rich.map((colour) => [String(colour), basic] as const)));

export function inColours(text: string, colours: Colours): string {
  if (colours === 256) return text;
  if (colours === 0) return text.replace(/\u001b\[[\d;]*m/g, '');
  if (colours === 1) return text.replace(/\u001b\[(?:[349]|10)\d(?:;[\d;]*)?m/g, '');
  return text.replace(
    /\u001b\[([34])8;5;(\d+)m/g,
    (_, layer, colour) => `\u001b[${(BASIC.get(colour) ?? 30) + (layer === '4' ? 10 : 0)}m`,
  );
}

export const languageOfLocale = ({ LC_ALL, LC_MESSAGES, LANG }: Environment): LanguageId =>
  languageIdIn(LC_ALL || LC_MESSAGES || LANG) ?? 'en';

export function localeLacksUnicode({ LC_ALL, LC_CTYPE, LANG }: Environment): boolean {
  const locale = LC_ALL || LC_CTYPE || LANG;
  return Boolean(locale) && !/utf-?8/i.test(locale ?? '');
}
