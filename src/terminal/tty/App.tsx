import { Box, Text } from 'ink';
import {
  createContext,
  type ReactNode,
  useContext,
  useLayoutEffect,
  useMemo,
  useState,
  useSyncExternalStore,
} from 'react';
import type { Language } from '../../core/language/message.ts';
import { InBurst, OnShow, useKeys } from './Keys.tsx';
import { m } from './messages.en.ts';
import type { Screen } from './screen.ts';
import type { Size, Terminal } from './terminal.ts';

export const SMALLEST: Size = { columns: 80, rows: 24 };
const LARGEST: Size = { columns: 200, rows: 56 };

interface Props {
  readonly terminal: Terminal;
  readonly screen: Screen;
  fail(error: unknown): void;
  /** Sets what is printed once the terminal has been restored. */
  onLeaving(farewell: () => readonly string[]): void;
  /** Leaves the screens for line mode, where a key can do that. */
  toLineMode?(): void;
  readonly children: ReactNode;
}

/** A screen that must ask for something before it can be opened. It may turn out that there is none. */
export type LatePage = Promise<Awaited<ReactNode>>;

/** What a screen can see and do. */
export interface Navigation extends Pick<Props, 'terminal' | 'fail' | 'onLeaving'> {
  readonly t: Language;
  /** The space inside the margins. */
  readonly area: Size;
  readonly canGoBack: boolean;
  /** Whether clicks come to the program. If not, they select text as usual. */
  readonly screen: Pick<Screen, 'mouse'>;
  /** Puts a line in place of the title for a while, on whatever screen is on show. */
  announce(news: string | null): void;
  open(screen: ReactNode): void;
  replace(screen: ReactNode): void;
  back(): void;
}

const NavigationContext = createContext<Navigation | null>(null);

export const Announcement = createContext<string | null>(null);
const ANNOUNCEMENT_MS = 12_000;

export function useNavigation(): Navigation {
  const navigation = useContext(NavigationContext);
  if (!navigation) throw new TypeError('a screen must be inside the App');
  return navigation;
}

/** The last column stays empty, since writing in the last cell makes some terminals scroll. */
export const areaIn = ({ columns, rows }: Size): Size => ({
  columns: Math.min(columns, LARGEST.columns) - 2,
  rows: Math.min(rows, LARGEST.rows),
});

function useWindowSize(terminal: Terminal, screen: Screen): Size {
  const [size, setSize] = useState(terminal.size);
  useLayoutEffect(
    () =>
      terminal.onResize(() => {
        screen.repaint();
        setSize(terminal.size);
      }),
    [terminal, screen],
  );
  return size;
}

function TooSmall({ size, toLineMode }: { readonly size: Size } & Pick<Props, 'toLineMode'>): ReactNode {
  const { t } = useNavigation();
  useKeys(({ name }) => (name === 'l' || name === 'enter') && toLineMode?.());
  const sizes = { size: `${size.columns}x${size.rows}`, needed: `${SMALLEST.columns}x${SMALLEST.rows}` };
  return <Text>{t(toLineMode ? m.enlargeOrPressL(sizes) : m.enlargeOrQuit(sizes))}</Text>;
}

let screensOpened = 0;
const layer = (node: ReactNode): { key: number; node: ReactNode } => ({ key: screensOpened++, node });

/** A stack of screens. Those underneath keep their state, and are neither drawn nor given keys. */
export function App({ terminal, screen, fail, onLeaving, toLineMode, children }: Props): ReactNode {
  const size = useWindowSize(terminal, screen);
  const inBurst = useContext(InBurst);
  const [layers, setLayers] = useState(() => [layer(children)]);
  const [news, announce] = useState<string | null>(null);
  useLayoutEffect(() => {
    const timer = news === null ? undefined : setTimeout(announce, ANNOUNCEMENT_MS, null);
    return () => clearTimeout(timer);
  }, [news]);
  const tooSmall = size.columns < SMALLEST.columns || size.rows < SMALLEST.rows;
  const canGoBack = layers.length > 1;
  const languageId = useSyncExternalStore(terminal.language.subscribe, () => terminal.language.id);
  // A new function for each language, so that whatever was kept for the last one is made again.
  const t = useMemo<Language>(() => (message) => terminal.t(message), [terminal, languageId]);

  const navigation = useMemo<Navigation>(
    () => ({
      area: areaIn(tooSmall ? SMALLEST : size),
      t,
      canGoBack,
      announce,
      open: (node) => setLayers((stack) => [...stack, layer(node)]),
      replace: (node) => setLayers((stack) => [...stack.slice(0, -1), layer(node)]),
      back: () => setLayers((stack) => (stack.length > 1 ? stack.slice(0, -1) : stack)),
      terminal,
      screen,
      fail,
      onLeaving,
    }),
    [t, terminal, screen, fail, onLeaving, size, tooSmall, canGoBack],
  );

  return (
    <NavigationContext value={navigation}>
      {tooSmall && <TooSmall size={size} toLineMode={toLineMode} />}
      {layers.map(({ key, node }, depth) => {
        const onShow = !tooSmall && depth === layers.length - 1;
        return (
          <OnShow key={key} value={onShow}>
            <Box
              display={onShow && !inBurst ? 'flex' : 'none'}
              flexDirection="column"
              alignSelf="center"
              width={navigation.area.columns}
              height={navigation.area.rows}
            >
              <Announcement value={news}>{node}</Announcement>
            </Box>
          </OnShow>
        );
      })}
    </NavigationContext>
  );
}
