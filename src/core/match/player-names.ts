import { times } from '../util/lists.ts';
import { printable } from '../util/text.ts';
import { PLACEHOLDERS } from './seats.ts';

export const LONGEST_NAME = 16;

/** Characters that take no room or show nothing, and accents piled more than two high. */
const INVISIBLE = /[\p{Cf}\p{Co}\p{Cn}\p{Default_Ignorable_Code_Point}\u2800]|(?<=\p{M}{2})\p{M}/u;

/** Of those, the ones that do work: joiners in Persian or Indic words and in emoji, and an emoji's own selector. */
const JOINER =
  /(?<=[\p{L}\p{M}\p{Emoji}])(?<!\p{sc=Latn}|\p{ASCII})[\u200c\u200d](?=[\p{L}\p{Emoji}])(?!\p{sc=Latn}|\p{ASCII})/u;
const SELECTOR = /(?<=\p{Extended_Pictographic})\ufe0f/u;
const KEPT_OR_INVISIBLE = new RegExp(`(${JOINER.source}|${SELECTOR.source})|${INVISIBLE.source}`, 'gu');

/** A name without its case, accents, spaces and punctuation, much as an ASCII screen might show it. */
export const bareName = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/[\p{M}\p{P}\p{Cf}\s]/gu, '')
    .toLowerCase();

/** The placeholders as another member of the table may be shown them. */
const IN_SPANISH = { you: 'Tú', numbered: ['Jugador', 'Invitado'] };

/** Whether a name could pass for a placeholder, such as a bot's. `fold` makes names that look alike equal. */
export function isReserved(name: string, fold = bareName): boolean {
  const { you, player, guest, bot } = PLACEHOLDERS;
  const numbered = [player, guest, bot, ...IN_SPANISH.numbered].flatMap((word) => [
    word,
    ...times(9, (seat) => `${word} ${seat + 1}`),
  ]);
  return [you, IN_SPANISH.you, ...numbered].some((placeholder) => fold(placeholder) === fold(name));
}

/** What was typed, as a name that can be seen and is only text. Null if nothing is left of it. */
export function visibleName(typed: string): string | null {
  const visible = printable(typed.slice(0, 200).normalize('NFC')).replace(KEPT_OR_INVISIBLE, '$1').replace(/\s+/g, ' ');
  const letters = [...visible.trim()]
    .slice(0, LONGEST_NAME)
    .join('')
    .replace(/[\s\p{Cf}]+$/u, '');
  return /[^\p{M}\s]/u.test(letters) ? letters : null;
}

/** The same for a seat's name, which is also null if it is reserved. */
export function asName(typed: string): string | null {
  const name = visibleName(typed);
  return name === null || isReserved(name) ? null : name;
}
