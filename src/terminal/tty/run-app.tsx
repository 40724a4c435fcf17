import { render } from 'ink';
import { Component, type ReactNode } from 'react';
import { App } from './App.tsx';
import type { Decoded, Input } from './decoder.ts';
import { Keys } from './Keys.tsx';
import { KeyQueue } from './key-queue.ts';
import { readKeys } from './keyboard.ts';
import { Screen } from './screen.ts';
import type { Terminal } from './terminal.ts';
import { say } from './terminal.ts';

/** Ink's own boundary would draw a stack trace. */
class Boundary extends Component<{ readonly onError: (error: unknown) => void; readonly children: ReactNode }> {
  override state = { failed: false };

  static getDerivedStateFromError(): object {
    return { failed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}

export interface AppSettings {
  /** What Ctrl-C and Ctrl-Z mean is up to whoever owns the terminal. */
  onSignalKey(name: 'ctrl-c' | 'ctrl-z'): void;
  /** On, unless this is false. */
  readonly mouse?: boolean;
  /** Whether a window that is too small offers line mode. */
  readonly offersLineMode?: boolean;
}

/** Where the user went from the screens. */
export type Exit = 'quit' | 'line-mode';

export interface RunningApp {
  /** Resolves when the user quits, and rejects when a screen fails. By then the terminal is as it was. */
  readonly done: Promise<Exit>;
  readonly screen: Screen;
  /** Puts the terminal back and prints the last words, at once. */
  quit(): void;
}

/** Shows a screen on a terminal until the user leaves. Any number may run at once, each on its own terminal. */
export function runApp(terminal: Terminal, first: ReactNode, settings: AppSettings): RunningApp {
  const { onSignalKey, mouse = true, offersLineMode } = settings;
  const screen = new Screen(terminal, mouse);
  let lastWords = (): readonly string[] => [];
  let settle: { resolve(exit: Exit): void; reject(error: unknown): void } | null = null;
  const done = new Promise<Exit>((resolve, reject) => {
    settle = { resolve, reject };
  });

  function end(report: (promise: NonNullable<typeof settle>) => void): void {
    if (!settle) return;
    report(settle);
    settle = null;
    queue.listener = null;
    stopReading();
    screen.leave();
    say(terminal, lastWords());
  }

  const quit = (): void => end(({ resolve }) => resolve('quit'));
  const toLineMode = (): void => end(({ resolve }) => resolve('line-mode'));
  const fail = (error: unknown): void => end(({ reject }) => reject(error));
  const queue = new KeyQueue(quit);

  /** These keys belong to the terminal, and do not wait their turn. */
  function isForScreens(input: Input): boolean {
    const name = input.kind === 'key' ? input.name : '';
    // However many keys came before, there is always a way out.
    if (name !== 'ctrl-c' && (name !== 'q' || queue.isTyping) && terminal.keyAllowance?.tryOne() === false)
      return false;
    if (name === 'ctrl-c' || name === 'ctrl-z') onSignalKey(name);
    else if (name === 'ctrl-l') screen.repaint();
    return !name.startsWith('ctrl-');
  }

  /** A click means what was under it when it came. */
  function asKeys(input: Decoded): Input[] {
    const isMouse = input.kind === 'click' || (input.kind === 'key' && input.name.startsWith('wheel-'));
    if (isMouse && !screen.mouse) return [];
    if (input.kind !== 'click') return [input];
    const name = screen.keyAt(input.column, input.row);
    return name ? [{ kind: 'key', name }] : [];
  }

  const take = (inputs: readonly Decoded[]): void => queue.add(inputs.flatMap(asKeys).filter(isForScreens));
  const stopReading = readKeys(terminal.input, take);
  const onLeaving = (lines: () => readonly string[]): void => {
    lastWords = lines;
  };

  screen.enter();
  const { unmount } = render(
    <Boundary onError={fail}>
      <Keys queue={queue} onError={fail}>
        <App
          terminal={terminal}
          screen={screen}
          fail={fail}
          onLeaving={onLeaving}
          toLineMode={offersLineMode ? toLineMode : undefined}
        >
          {first}
        </App>
      </Keys>
    </Boundary>,
    {
      // Ink is given no real stream. `debug` is what makes it send whole frames, and nothing else, to the screen.
      stdout: screen as unknown as NodeJS.WriteStream,
      stderr: screen as unknown as NodeJS.WriteStream,
      stdin: screen as unknown as NodeJS.ReadStream,
      debug: true,
      exitOnCtrlC: false,
      patchConsole: false,
      isScreenReaderEnabled: false,
    },
  );
  return { done: done.finally(() => unmount()), screen, quit };
}
