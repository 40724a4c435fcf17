import { messages } from '../../core/language/message.ts';
import { capitalised } from '../../core/util/text.ts';

type Help = { help: string };

/** English has a field's name in its key: `drawAfter` is "draw after". */
export const fieldName = (key: string): string => key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

export const m = messages('words.fields', {
  /** `key` is that of a game's option, or `humans`, `bots`, `guests` or `joinBy`. There is room for 12 letters. */
  fieldLabel: ({ key }: { key: string }) => capitalised(fieldName(key)),
  /** `id` is one of a field's choices as its flag takes it, such as `rotate`, `hard` or `fast`. */
  choice: ({ id }: { id: string }) => id,
  on: 'on',
  off: 'off',
  unset: 'off',
  /** The help for a field has no first capital and no full stop until this shows it. */
  about: ({ help }: Help) => `${capitalised(help)}.`,
  moreRules: 'More rules',
});
