import { onTestFinished } from 'vitest';
import { VirtualTerminal } from '../../scripts/virtual-terminal.ts';
import { environment, programNow, scratch, words } from './program.ts';

export const KEYS = {
  enter: '\r',
  esc: '\u001b',
  up: '\u001b[A',
  down: '\u001b[B',
  right: '\u001b[C',
  left: '\u001b[D',
  wheelUp: '\u001b[<64;9;9M',
  wheelDown: '\u001b[<65;9;9M',
};

export function inTerminal(args, { env, command, ...size } = {}) {
  const terminal = new VirtualTerminal({
    command: command ?? process.execPath,
    args: command ? words(args) : [programNow(), ...words(args)],
    env: environment(env),
    cwd: scratch(),
    ...size,
  });
  // It must be gone before its folder is removed, or a last save could land there.
  onTestFinished(async () => {
    terminal.signal();
    await terminal.exit();
  });
  return terminal;
}

/** Presses Enter, and nothing else, until the screen shows `goal`. */
export async function enterUntil(terminal, goal = 'new deal') {
  await terminal.shows('quit');
  for (let presses = 0; !terminal.screen.includes(goal); presses++) {
    if (presses > 20_000) throw new Error(`Enter never led to "${goal}":\n${terminal.screen}`);
    const written = terminal.raw.length;
    const deadline = Date.now() + 100;
    terminal.type(KEYS.enter);
    await terminal.until(() => terminal.raw.length > written || Date.now() > deadline);
  }
}

/** Clicks on the first place where the screen shows `text`. */
export function click(terminal, text) {
  const lines = terminal.screen.split('\n');
  const row = lines.findIndex((line) => line.includes(text));
  if (row < 0) throw new Error(`there is no "${text}" to click on:\n${terminal.screen}`);
  const place = `0;${lines[row].indexOf(text) + 1};${row + 1}`;
  terminal.type(`\u001b[<${place}M\u001b[<${place}m`);
}

export const takesClicks = ({ emulator }) => emulator.modes.mouseTrackingMode !== 'none';
