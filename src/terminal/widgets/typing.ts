import type { Key } from '../../client/play/keys.ts';
import { printable } from '../../core/util/text.ts';
import { chosen, strong } from '../drawing/palette.ts';
import { padded, widthOf } from '../drawing/picture.ts';

/** Text that a screen is waiting for. */
export interface TextField {
  readonly label: string;
  readonly value: string;
  readonly longest: number;
}

/** A field's text with more at its end, kept to one line. */
export const withText = ({ value, longest }: TextField, text: string): string =>
  [...(value + printable(text.replace(/\s+/g, ' ')))].slice(0, longest).join('');

/** A field's text after a key. */
export function withKey(field: TextField, { name, text }: Key): string {
  if (text) return withText(field, text);
  if (name === 'clear') return '';
  return name === 'backspace' ? [...field.value].slice(0, -1).join('') : field.value;
}

/** A field on one row. Where the text is too long for it, the end is shown. */
export function fieldLine({ label, value }: TextField, columns: number): string {
  const characters = [...value];
  const room = columns - widthOf(label) - 2;
  while (characters.length > 0 && widthOf(characters.join('')) > room) characters.shift();
  return `${strong(label)} ${chosen(padded(`${characters.join('')}_`, room + 1))}`;
}
