import { Box } from 'ink';
import { type ReactNode, useContext } from 'react';
import type { Language } from '../../core/language/message.ts';
import { shortened } from '../../core/util/width.ts';
import type { KeyTip } from '../../games/shared/picking.ts';
import { chosen, faint, helpful, strong } from '../drawing/palette.ts';
import { padded, widthOf } from '../drawing/picture.ts';
import { Announcement, useNavigation } from '../tty/App.tsx';
import { KeyIgnored, useIsSeen } from '../tty/Keys.tsx';
import { clickable } from '../tty/targets.ts';
import { Art } from './Art.tsx';
import { keyNames } from './key-names.ts';
import { m } from './messages.en.ts';

export const when = (wanted: unknown, ...keys: KeyTip[]): KeyTip[] => (wanted ? keys : []);

export const CHAT_TIP: KeyTip = ['m', m.say];

interface Props {
  readonly keys: readonly KeyTip[];
  readonly title: string;
  /** Set at the right of the title, which gives way to it. */
  readonly corner?: string;
  readonly columns: number;
  readonly children: ReactNode;
}

const ARROWS: Readonly<Record<string, string>> = { '←': 'left', '→': 'right', '↑': 'up', '↓': 'down' };
const SPELT: Readonly<Record<string, string>> = { space: ' ', bksp: 'backspace' };

/** The name of the one key that a tip is about, if it is about one. */
const nameOf = (key: string): string | null => (/^([a-z]+(:\d+)?|\?)$/.test(key) ? (SPELT[key] ?? key) : null);

/** A tip can be clicked, and so can each of its arrows. */
function tipText(t: Language, key: string, action: string): string {
  const name = nameOf(key);
  const words = action && ` ${faint(action)}`;
  if (name) return clickable(name, strong(keyNames(t, key)) + words);
  return strong(key.replace(/[←→↑↓]/g, (arrow) => clickable(ARROWS[arrow], arrow))) + words;
}

/** In a line that is too long, these keys lose their words, in this order, as they can best do without. */
const SELF_EVIDENT = ['?', '←→', 'enter', '↑↓', 'esc', 'q'];

export function keyLine(t: Language, keys: readonly KeyTip[], columns: number, shed = 0): string {
  const isBare = (key: string): boolean => SELF_EVIDENT.slice(0, shed).includes(key.split(' ')[0]);
  const tips = keys.map(([key, action]) => tipText(t, key, isBare(key) ? '' : t(action)));
  if (shed === 0 && widthOf(tips.join('   ')) <= columns) return tips.join('   ');
  const line = tips.join('  ');
  return widthOf(line) <= columns || shed === SELF_EVIDENT.length ? line : keyLine(t, keys, columns, shed + 1);
}

/** A title that is too long loses its last parts whole. */
function wholeParts(title: string, columns: number): string {
  const last = title.lastIndexOf(' · ');
  return widthOf(title) <= columns || last < 0 ? title : wholeParts(title.slice(0, last), columns);
}

/** The corner may hold a clock, so it stays if there is room. */
function announced(news: string, corner: string, columns: number): string {
  const room = columns - widthOf(corner);
  return widthOf(news) + 4 <= room ? padded(chosen(` ${news} `), room) + corner : chosen(shortened(news, columns));
}

/** Every screen has a title at the top and its keys at the bottom. */
export function Page({ title, corner = '', columns, keys, children }: Props): ReactNode {
  const { t } = useNavigation();
  const [ignored, news, isSeen] = [useContext(KeyIgnored), useContext(Announcement), useIsSeen()];
  if (!isSeen) return null;
  const titleWidth = columns - widthOf(corner);
  const usual = padded(strong(shortened(wholeParts(title, titleWidth - 2), titleWidth - 2)), titleWidth) + corner;
  const heading = ignored ? helpful(t(m.idleKey)) : news ? announced(news, corner, columns) : usual;
  return (
    <>
      <Art>{heading}</Art>
      <Box flexDirection="column" flexGrow={1}>
        {children}
      </Box>
      <Art>{keyLine(t, keys, columns)}</Art>
    </>
  );
}
