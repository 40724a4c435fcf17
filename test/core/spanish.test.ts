import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { SPANISH } from '../../src/cli/spanish-bundle.ts';
import { daysIn } from '../../src/client/words/days.ts';
import { inEnglish } from '../../src/core/game/spanish-words.ts';
import { languageIdIn } from '../../src/core/language/languages.ts';
import { english } from '../../src/core/language/message.ts';
import { respelled, toAscii } from '../../src/core/util/ascii.ts';
import { findGame, GAMES } from '../../src/games/catalogue.ts';
import { commandOf } from '../../src/terminal/line-mode/command-words.ts';
import { SPANISH as ON_THE_PAGE } from '../../src/web/spanish-bundle.ts';
import { spanish } from '../support/languages.ts';
import { newMatch, playOn, staged } from '../support/matches.ts';

const sources = readdirSync('src', { recursive: true }).map((path) => path.replaceAll('\\', '/'));

test('each module of messages has its Spanish, in the program or in the page', async () => {
  const modules = sources.filter((path) => /(?<!grammar)\.en\.ts$/.test(path));
  expect(modules.length).toBeGreaterThan(100);
  for (const path of modules) {
    const { es } = await import(`../../src/${path.replace('.en.', '.es.')}`);
    const dictionary = path.startsWith('web/') ? ON_THE_PAGE : SPANISH;
    expect(Object.keys(es).filter((code) => !(code in dictionary))).toEqual([]);
  }
});

test.each([
  ['es_DO.UTF-8', 'es'],
  ['es-419,es;q=0.9', 'es'],
  ['Español', 'es'],
  ['en_GB', 'en'],
  ['et_EE', null],
  ['C', null],
])('%s is the language %s', (text, id) => expect(languageIdIn(text)).toBe(id));

test("each game's Spanish name finds it", () => {
  expect(GAMES.map(({ name }) => findGame(spanish(name))?.id)).toEqual(GAMES.map(({ id }) => id));
});

test('dates follow the language', () => {
  const day = daysIn('America/Santo_Domingo')(Date.UTC(2027, 0, 2, 1));
  expect([english(day), spanish(day)]).toEqual(['2027-01-01', '01/01/2027']);
});

test('in ASCII, año does not lose its tilde to become another word', () => {
  expect([toAscii(respelled('¡Feliz año, capicúa!')), toAscii('año')]).toEqual(['Feliz anyo, capicua!', 'a~o']);
});

describe('moves are read in Spanish', () => {
  const written = (match, text) => match.game.writeMove(match.read(text).move);

  test.each([
    ['6-4 izquierda', 'play 6-4 left'],
    ['JUEGO 6-4 Derecha', 'play 6-4 right'],
    ['pongo 4-6 izq', 'play 6-4 left'],
  ])('%s', (text, move) => {
    const match = staged('block', { players: 2, hand: 2 }, ['6-6 2-1 6-4 5-3'], ['play 6-6']);
    expect(written(match, text)).toBe(move);
  });

  test('paso and robar', () => {
    const after = (id) => staged(id, { players: 2, hand: 2 }, ['6-6 6-1 4-2 5-3'], ['play 6-6']);
    expect([written(after('block'), 'Paso'), written(after('draw'), 'robar')]).toEqual(['knock', 'draw']);
  });

  test('salir opens, and does not quit', () => {
    const match = playOn(newMatch('partner', { style: 'latin' }), 0);
    expect([written(match, 'salir 6-6'), commandOf('salir')]).toEqual(['play 6-6', 'salir']);
    for (const word of ['cerrar', 'irse', 'Adiós']) {
      expect(commandOf(word)).toBe('quit');
      expect(inEnglish(word)).not.toMatch(/^(play|pass|draw|stop)$/);
    }
  });
});
