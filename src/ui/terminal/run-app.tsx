import { render } from 'ink';
import { Component, type ReactNode } from 'react';
import { App, type Host } from './App.tsx';
import { say } from './output.ts';
import { Screen } from './screen.ts';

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

function setRawMode(raw: boolean): void {
  // After a hang-up there is no terminal to set.
  process.stdin.once('error', ignore).setRawMode(raw).off('error', ignore);
}

function ignore(): void {}

/** Shows a screen until the user leaves. However the program ends, the terminal is put back as it was. */
export async function runApp(first: ReactNode): Promise<void> {
  const screen = new Screen(process.stdout);
  let farewell = (): readonly string[] => [];

  function takeTerminal(): void {
    setRawMode(true);
    screen.enter();
  }

  function releaseTerminal(): void {
    screen.leave();
    setRawMode(false);
  }

  function leave(): void {
    process.off('exit', leave).off('SIGCONT', takeTerminal).off('SIGTSTP', suspend);
    releaseTerminal();
    say(farewell());
  }

  /** In raw mode the terminal sends no signal for Ctrl-Z. The whole group must stop, or `npx` would keep the shell waiting. */
  function suspend(): void {
    if (process.platform === 'win32') return;
    releaseTerminal();
    process.off('SIGTSTP', suspend);
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', suspend);
    takeTerminal();
    // The window may have changed while we were stopped.
    process.kill(process.pid, 'SIGWINCH');
  }

  const TERMINAL_KEYS = new Map<string, () => void>([
    ['ctrl-c', () => process.emit('SIGINT')],
    ['ctrl-z', suspend],
    ['ctrl-l', () => screen.repaint()],
  ]);

  process.on('exit', leave).on('SIGCONT', takeTerminal).on('SIGTSTP', suspend);
  takeTerminal();

  let unmount = ignore;
  try {
    await new Promise<void>((quit, fail) => {
      const host: Host = {
        screen,
        quit,
        fail,
        intercept(name) {
          TERMINAL_KEYS.get(name)?.();
          return TERMINAL_KEYS.has(name);
        },
        onLeaving(lines) {
          farewell = lines;
        },
      };
      const app = (
        <Boundary onError={fail}>
          <App host={host}>{first}</App>
        </Boundary>
      );
      // `debug` is what makes Ink send whole frames, and nothing else, to the stream.
      const stdout = screen as unknown as NodeJS.WriteStream;
      ({ unmount } = render(app, {
        stdout,
        debug: true,
        exitOnCtrlC: false,
        patchConsole: false,
        isScreenReaderEnabled: false,
      }));
    });
  } finally {
    leave();
    unmount();
  }
}
