import { messages } from '../../core/language/message.ts';

export const m = messages('widgets', {
  // What a key does, in the bottom line of any screen.
  back: 'back',
  quit: 'quit',
  pick: 'pick',
  open: 'open',
  change: 'change',
  rules: 'rules',
  help: 'help',
  say: 'say',
  scroll: 'scroll',
  nextPage: 'next page',
  keepIt: 'keep it',

  idleKey: 'That key does nothing here. The bottom line has the ones that do.',
  more: 'more',
  end: 'end',
  readingSaved: 'Reading the saved matches…',
  /** As in "3 of 40 saved matches". */
  savedMatches: 'saved matches',
});
