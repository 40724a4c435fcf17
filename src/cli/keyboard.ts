import type { Connection } from '../terminal/sessions/connection.ts';
import { canDrawScreens, terminal } from './stdio.ts';

/** The connection of the person at this machine. With `plain`, it shows no screens. */
export const keyboard = (plain = false): Connection => ({
  terminal,
  canDraw: !plain && canDrawScreens(),
  draw: async (first) => (await import('./full-screen.tsx')).fullScreen(first).then(() => 'quit'),
  inLines: () => terminal,
});
