import { aNumber, counted } from '../../core/language/english.ts';
import { domino, isDouble, otherHalf } from '../../core/tiles/domino.ts';
import { range } from '../../core/util/lists.ts';
import { describeHands, tellTurn } from '../shared/hands.ts';
import type { Event, Words } from '../shared/presenter.ts';
import type { FootMove, FootView } from './state.ts';
import { penaltyIn } from './state.ts';

function tell({ move: { tile, on }, before, after }: Event<FootView, FootMove>, brief: boolean): string {
  if (!tile) return 'knocked';
  if (isDouble(tile)) return brief ? `${tile.name}, a foot` : `made a foot with ${tile.name}`;
  if (brief) return tile.name;
  if (!before.table.foot) return `played ${tile.name} on ${aNumber(on)}`;
  return `${after.table.foot ? 'played' : 'finished the'} ${after.table.foot ? `${tile.name} on the ${on}-${on}` : `${on}-${on} with ${tile.name}`}`;
}

export const footWords: Words<FootView, FootMove> = {
  opening: ({ round, turn, table }, names) =>
    `${round > 1 ? `Round ${round}. ` : ''}The engine is ${table.engine.name}. ${names.act(turn ?? 0, 'start')}.`,
  narrate: (run, names, brief) => tellTurn(run, names, brief, (event) => tell(event, brief)),

  describe(view, names) {
    const { table } = view;
    const { foot, ends, doubles, options } = table;
    const numbers = range(options.set + 1);
    const open = numbers.flatMap((number) =>
      ends[number] === 0 ? [] : `${number}${ends[number] > 1 ? ` (${ends[number]} ends)` : ''}`,
    );
    return [
      ...(foot
        ? [
            `${foot.number}-${foot.number} needs ${counted(foot.needs, 'more tile')} with ${aNumber(foot.number)}, before anything else.`,
          ]
        : []),
      `${foot ? 'Ends for later' : 'Open ends'}: ${open.join(', ') || 'none'}.`,
      `Doubles played: ${numbers
        .filter((number) => doubles & (1 << number))
        .map((number) => `${number}-${number}`)
        .join(', ')}.`,
      `Boneyard: ${counted(table.boneyard, 'tile')}.`,
      ...describeHands(view, names),
    ];
  },

  label: (_view, { tile, on }) =>
    !tile
      ? 'nothing fits'
      : isDouble(tile)
        ? `makes a foot, which needs three ${on}s`
        : `opens ${otherHalf(tile, on ?? 0)}`,

  explain(
    {
      hands,
      view: {
        options,
        table: { foot },
      },
    },
    names,
  ) {
    const block = foot
      ? `the ${foot.number}-${foot.number} needs more toes, and no tile with ${aNumber(foot.number)} is left`
      : 'the boneyard is empty, and no tile can be played';
    const out = hands.findIndex((hand) => hand.length === 0);
    const blank = hands.findIndex((hand) => hand.includes(domino(0, 0)));
    return [
      out >= 0 ? `${names.of(out)} went out: no tiles left.` : `Blocked: ${block}.`,
      `Everyone adds the pips in their own hand${blank >= 0 ? `; 0-0 costs ${names.mid(blank)} ${options.doubleBlank}` : ''}.`,
    ];
  },

  lacks: ({ table }, seat) => table.lacks[seat],
  worthOf: ({ options }, tiles) => counted(penaltyIn(options, tiles), 'point'),

  coach({ table, options, hand }, move) {
    if (!move) return 'Pips left in hand are penalties, and the lowest total wins.';
    if (!move.tile)
      return move.kind === 'draw'
        ? 'Nothing fits, so you draw one tile, and play it if it fits.'
        : 'Nothing fits, so the turn passes.';
    if (table.foot?.number === table.engine.high)
      return `The first double, the engine, takes ${options.arms} tiles. Each is then an open end.`;
    if (table.foot) return 'A double is a chicken foot: it takes three toes before play goes on.';
    if (isDouble(move.tile)) return 'A double makes a foot: everyone must then play its number, or draw.';
    return hand.includes(domino(0, 0)) && options.doubleBlank > 0
      ? `0-0 costs ${options.doubleBlank} if you are left with it. Play it when a 0 is open.`
      : 'Play a tile marked ▲ on an open end. Shed the heavy ones early.';
  },
};
