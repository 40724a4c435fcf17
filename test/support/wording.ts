import { english } from '../../src/core/language/message.ts';

/** Stands for any text, as a value of a message that is given to `wordingOf`. */
export const ANY = '\ue000';

/** A message's English as a pattern. A check that it is absent can then still fail after a rewording. */
export const wordingOf = (message) =>
  new RegExp(
    english(message)
      .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
      .replace(new RegExp(`${ANY}(\\\\\\.$)?`, 'g'), '.*'),
  );
