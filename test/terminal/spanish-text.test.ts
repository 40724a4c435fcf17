import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { matchCells } from '../../src/client/stats/match-cells.ts';
import { figure } from '../../src/client/words/figure.ts';
import { rulesOf } from '../../src/client/words/lobby-text.ts';
import { english } from '../../src/core/language/message.ts';
import { Names } from '../../src/core/match/names.ts';
import { asName } from '../../src/core/match/player-names.ts';
import { fillSeats } from '../../src/core/match/seats.ts';
import { gameNamed } from '../../src/games/catalogue.ts';
import { m as keys } from '../../src/terminal/play/keys.en.ts';
import { keyLine } from '../../src/terminal/widgets/Page.tsx';
import { spanish } from '../support/languages.ts';

test('a thousand has no comma in Spanish, where it would be a decimal', () => {
  expect([figure(english, 1000), figure(spanish, 1000)]).toEqual(['1,000', '1000']);
});

test('nobody can take a default name as it is shown in Spanish', () => {
  const seats = fillSeats([{ player: 'human' }, { player: 'human' }, { player: 'human', guest: true }], 4);
  const names = new Names(seats, { t: spanish });
  const shown = seats.map((_, seat) => names.of(seat));
  expect(shown).toEqual(['Jugador 1', 'Jugador 2', 'Invitado 3', 'Bot 4']);
  expect([...shown, 'Tú'].filter(asName)).toEqual([]);
});

test("the lobby names a table's unusual rules in the reader's language", () => {
  const options = gameNamed('partner').settle({ style: 'cuban', target: 50 });
  const table = { game: 'partner', options, turnMs: 45_000, rated: true };
  expect(rulesOf(english, table)).toBe('rated, 45s a move, style cuban, target 50');
  expect(rulesOf(spanish, table)).toBe('puntuable, 45s por jugada, estilo: cubano, meta: 50');
});

test('a saved match is listed with or without winners', () => {
  const seats = fillSeats([{ player: 'human' }], 2);
  const summary = { game: 'canton', round: 2, position: 9, scores: [30, 10], seats, sides: [[0], [1]] };
  const state = (winners) => matchCells(spanish, { summary: { ...summary, winners }, savedAt: 0 })[2];
  expect([[], [0], [1]].map(state)).toEqual(['mano 2', 'Ganaste', 'Bot ganó']);
});

test('a line of keys that is too long loses its least needed words, and no key', () => {
  const tips = [
    ['←→ 1-7', keys.tile],
    ['↑↓', keys.move],
    ['enter', keys.play],
    ['e', keys.layDown],
    ['u', keys.undo],
    ['h', keys.hint],
    ['?', keys.help],
    ['q', keys.quit],
  ];
  expect(stripVTControlCharacters(keyLine(spanish, tips, 78))).toBe(
    '←→ 1-7  ↑↓ jugada  enter jugar  e mostrar  u deshacer  h pista  ?  q cerrar',
  );
});
