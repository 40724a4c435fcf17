import type { Language } from '../../core/language/message.ts';
import { Failure } from '../../core/util/errors.ts';
import { capitalised } from '../../core/util/text.ts';
import type { Lobby } from '../lobby.ts';

/** True, or why the name will not do. */
export async function takeName(t: Language, lobby: Lobby, name = ''): Promise<true | string> {
  try {
    await lobby.ask('name', { name });
    return true;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return capitalised(t(error.reason));
  }
}
