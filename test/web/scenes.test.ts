import { describe, expect, test } from 'vitest';
import { pointAtSlot } from '../../src/client/play/choice.ts';
import { sidesOf } from '../../src/core/game/game.ts';
import { Names } from '../../src/core/match/names.ts';
import { perspectiveOf } from '../../src/core/match/perspective.ts';
import { movesOnOffer } from '../../src/games/presenters.ts';
import { drawingOf } from '../../src/web/tables/drawings.ts';
import { spanish } from '../support/languages.ts';
import { newMatch, playOn, SETUPS } from '../support/matches.ts';

const ROOMS = [
  { width: 360, height: 280 },
  { width: 560, height: 230 },
];

const isWithin = ({ x, y }, bounds) =>
  Math.abs(x - bounds.x) <= bounds.width / 2 && Math.abs(y - bounds.y) <= bounds.height / 2;

describe.each(SETUPS)('on the page, %s %j', (id, options) => {
  const match = playOn(newMatch(id, options, 'page'), 70);
  const renderer = drawingOf(match.game).newRenderer();
  const positions = match.steps.map((_, position) => position).filter((position) => position % 11 < 2);

  /** The table of the seat to move, once for each slot that it can pick. */
  function tablesAt(position) {
    const seen = perspectiveOf(match, match.seatToMove(position));
    const [view, offer] = [seen.view(position), movesOnOffer(seen, position)];
    const slots = renderer.slots(view, offer, true);
    const table = { view, names: new Names(match.seats, { t: spanish }), sides: sidesOf(match.game, match.options) };
    const more = { previous: null, marks: true, faceUp: null };
    const picks = slots.flatMap((moves, slot) => (moves.length > 0 ? pointAtSlot(slots, slot) : []));
    return { offer, tables: picks.map((choice) => ({ ...table, ...more, choice })) };
  }

  test('every move on offer can be tapped, and no move that is illegal', () => {
    for (const position of positions) {
      const { offer, tables } = tablesAt(position);
      const then = match.clone();
      then.rewind(position);
      const written = (moves) => moves.map((move) => match.game.writeMove(move));
      const tappable = tables.flatMap((table) => [
        ...renderer.scene(table, ROOMS[0]).places,
        ...renderer.actions(table),
      ]);
      const moves = written(tappable.map(({ move }) => move));
      expect(moves).toEqual(expect.arrayContaining(written(offer)));
      expect(moves.filter((move) => 'refusal' in then.read(move))).toEqual([]);
    }
  });

  test('each tile is drawn once and in sight, upright and sideways, and lifting a tile moves nothing', () => {
    for (const [index, position] of positions.entries()) {
      const scenes = tablesAt(position).tables.map((table) => renderer.scene(table, ROOMS[index % 2]));
      const [{ pieces, bounds }] = scenes;
      expect(new Set(pieces.map((piece) => piece.id)).size).toBe(pieces.length);
      expect([...pieces, ...scenes.flatMap(({ places }) => places)].filter((each) => !isWithin(each, bounds))).toEqual(
        [],
      );
      for (const scene of scenes) expect(scene.bounds).toEqual(bounds);
    }
  });
});
