// Stands in for the Spanish of the hasty program. Each message's own letters become Greek ones, so any Latin word on a screen
// has come from outside the messages. It is made from the Spanish, which passes no English id through as a word.
import { SPANISH as REAL } from '../../src/cli/spanish-bundle.ts';

const WORD = /\p{sc=Latin}+/gu;

function textsIn(value) {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

function marked(text, values) {
  const given = new Set(
    textsIn(values)
      .join(' ')
      .replace(/\w*\d\w*/g, ' ')
      .match(WORD),
  );
  return text.replace(WORD, (word) => (given.has(word) ? word : 'λ'.repeat(word.length)));
}

export const SPANISH = Object.fromEntries(
  Object.entries(REAL).map(([code, template]) => [
    code,
    typeof template === 'string' ? marked(template) : (values) => marked(template(values), values),
  ]),
);
