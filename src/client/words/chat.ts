import { LONGEST_MESSAGE } from '../../room/chat.ts';
import { m } from './chat.en.ts';

/** Why a message was not sent. */
export const NOT_SENT = { 'too-long': m.tooLong({ longest: LONGEST_MESSAGE }), 'too-soon': m.tooSoon };
