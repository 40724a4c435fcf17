import { messages } from '../../core/language/message.ts';

/** The keys whose caps differ from one language's keyboards to another's. */
export const m = messages('key-names', { space: 'space', bksp: 'bksp', home: 'home', end: 'end', click: 'click' });
