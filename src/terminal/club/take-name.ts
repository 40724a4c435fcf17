import { Failure } from '../../core/util/errors.ts';
import { capitalised } from '../../core/util/text.ts';
import type { Lobby } from '../../room/lobby.ts';

/** For a `NamePrompt`: true, or why the name will not do. */
export function takeName(lobby: Lobby, name: string | undefined): true | string {
  try {
    lobby.takeName(name ?? '');
    return true;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return capitalised(error.message);
  }
}
