import type { Lobby } from '../../client/lobby.ts';
import type { Message } from '../../core/language/message.ts';
import type { TableEntry } from '../../room/lobby-messages.ts';
import { open } from '../routes.ts';
import { m } from './messages.en.ts';

/** What `goToTable` will do, as the label of a button. */
export const wayTo = ({ own, free }: TableEntry): Message =>
  own !== null ? m.goThere : free === null ? m.watch : m.sitDown;

/** Takes the seat that is free there, if one is. */
export async function goToTable(lobby: Lobby, { id, free }: TableEntry): Promise<void> {
  if (free !== null) await lobby.ask('join', { id });
  open('table', id);
}
