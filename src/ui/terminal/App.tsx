import { Box, Text } from 'ink';
import { createContext, type ReactNode, useCallback, useContext, useEffect, useMemo, useState } from 'react';
import type { Size } from '../art/picture.ts';
import { KeyQueue, OnShow } from './KeyQueue.tsx';
import type { Screen } from './screen.ts';

const SMALLEST: Size = { columns: 80, rows: 24 };
const LARGEST: Size = { columns: 160, rows: 50 };

/** What the program around the screens does for them. */
export interface Host {
  readonly screen: Screen;
  /** Deals with the keys that belong to the terminal, such as Ctrl-C, and returns true if it did. */
  intercept(name: string): boolean;
  quit(): void;
  fail(error: unknown): void;
  /** Sets what is printed once the terminal has been restored. */
  onLeaving(farewell: () => readonly string[]): void;
}

/** What a screen can see and do. */
export interface Stage extends Pick<Host, 'fail' | 'onLeaving'> {
  /** The room inside the margins. */
  readonly room: Size;
  readonly canGoBack: boolean;
  open(screen: ReactNode): void;
  replace(screen: ReactNode): void;
  back(): void;
}

const StageContext = createContext<Stage | null>(null);

export function useStage(): Stage {
  const stage = useContext(StageContext);
  if (!stage) throw new TypeError('a screen must be inside the App');
  return stage;
}

/** The last row stays empty, since writing there makes some terminals scroll. */
export const roomIn = ({ columns, rows }: Size): Size => ({
  columns: Math.min(columns, LARGEST.columns) - 2,
  rows: Math.min(rows, LARGEST.rows) - 1,
});

function useWindowSize(screen: Screen): Size {
  const [size, setSize] = useState<Size>({ columns: screen.columns, rows: screen.rows });
  useEffect(() => {
    const measure = (): void => {
      screen.repaint();
      setSize({ columns: screen.columns, rows: screen.rows });
    };
    process.stdout.on('resize', measure);
    return () => void process.stdout.off('resize', measure);
  }, [screen]);
  return size;
}

let screensOpened = 0;
const layer = (node: ReactNode): { key: number; node: ReactNode } => ({ key: screensOpened++, node });

/** A stack of screens. Those underneath keep their state, and are neither drawn nor given keys. */
export function App({ host, children }: { readonly host: Host; readonly children: ReactNode }): ReactNode {
  const size = useWindowSize(host.screen);
  const [layers, setLayers] = useState(() => [layer(children)]);
  const tooSmall = size.columns < SMALLEST.columns || size.rows < SMALLEST.rows;
  const canGoBack = layers.length > 1;

  const stage = useMemo<Stage>(
    () => ({
      room: roomIn(tooSmall ? SMALLEST : size),
      canGoBack,
      open: (node) => setLayers((stack) => [...stack, layer(node)]),
      replace: (node) => setLayers((stack) => [...stack.slice(0, -1), layer(node)]),
      back: () => setLayers((stack) => (stack.length > 1 ? stack.slice(0, -1) : stack)),
      fail: host.fail,
      onLeaving: host.onLeaving,
    }),
    [host, size, tooSmall, canGoBack],
  );

  const quitOnQ = useCallback(
    (name: string) => {
      if (name === 'q') host.quit();
      return name === 'q';
    },
    [host],
  );

  return (
    <KeyQueue intercept={host.intercept} common={quitOnQ}>
      <StageContext value={stage}>
        {tooSmall && (
          <Text>
            This window is {size.columns}x{size.rows}, and dominoes needs {SMALLEST.columns}x{SMALLEST.rows}. Make it
            larger, or press q and add --plain to play.
          </Text>
        )}
        {layers.map(({ key, node }, depth) => {
          const onShow = !tooSmall && depth === layers.length - 1;
          return (
            <OnShow key={key} value={onShow}>
              <Box
                display={onShow ? 'flex' : 'none'}
                flexDirection="column"
                alignSelf="center"
                width={stage.room.columns}
                height={stage.room.rows}
              >
                {node}
              </Box>
            </OnShow>
          );
        })}
      </StageContext>
    </KeyQueue>
  );
}
