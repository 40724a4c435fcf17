import { counted } from '../../core/language/english.ts';
import type { Names } from '../../core/match/names.ts';
import type { Event, Words } from '../shared/presenter.ts';
import type { WarMove, WarView } from './index.ts';
import { type Battle, tilesIn } from './rules.ts';

/** Seat 1 has flipped and seat 2 has yet to, though both are meant to turn together. */
export const isHalfway = ({ turn, armies, showDowns }: WarView): boolean =>
  turn === 1 && armies[0].lays.length > showDowns;

export const inBattle = ({ armies, turn }: WarView): boolean => turn !== null && armies[0].lays.length > 0;

/** The battle on the table: the one going on, or else the last. */
export const laysOnShow = (view: WarView): readonly (WarView['armies'][0]['lays'] | Battle['lays'][0])[] =>
  inBattle(view) ? view.armies.map((army) => army.lays) : (view.lastBattle?.lays ?? [[], []]);

export function outcome(view: WarView, names: Names): string {
  const { lastBattle } = view;
  if (inBattle(view)) return `${view.showDowns > 1 ? 'Another tie: another' : 'A tie:'} Show Down!`;
  if (!lastBattle) return '';
  if (lastBattle.winner === null) return 'Still tied, and no tiles left.';
  return `${names.of(lastBattle.winner)} took ${lastBattle.lays.flatMap(tilesIn).length} tiles.`;
}

function tell({ before, after }: Event<WarView, WarMove>, names: Names): string {
  if (isHalfway(after)) return '';
  const sides = laysOnShow(after).map((lays, seat) => {
    const { up, down, reshuffled } = lays[lays.length - 1];
    if (lays.length <= before.showDowns) return { text: `${names.of(seat)} stood on ${names.card(up)}`, reshuffled: 0 };
    const hidden = typeof down === 'number' ? down : down.length;
    return {
      text: `${names.of(seat)} ${hidden > 0 ? `laid ${hidden} face down and ` : ''}turned ${names.card(up)}`,
      reshuffled,
    };
  });
  const shuffles = sides.flatMap(({ reshuffled }, seat) =>
    reshuffled > 0 ? `${names.of(seat)} shuffled ${counted(reshuffled, 'won tile')} into a new stack.` : [],
  );
  return [...shuffles, `${sides.map(({ text }) => text).join('; ')}.`, outcome(after, names)].join(' ');
}

export const warWords: Words<WarView, WarMove> = {
  opening: () => 'Each has a stack of 26. Whoever takes all 52 wins.',
  narrate: (run, names) =>
    run
      .map((event) => tell(event, names))
      .filter(Boolean)
      .join(' '),

  describe: ({ armies, scores }, names) =>
    armies.map(
      ({ stack, winnings }, seat) =>
        `${names.act(seat, 'own')} ${scores[seat]}: ${stack} in the stack, ${winnings} won.`,
    ),

  label: ({ showDowns }) => (showDowns > 0 ? 'Lay three face down, and turn one' : 'Turn a tile'),

  coach(view) {
    if (view.showDowns > 0) return 'Each lays three face down and turns a fourth; the higher takes all.';
    return view.battlesFought < 3
      ? 'Enter turns a tile each. The higher rank takes both; aces are high.'
      : 'There are no choices, and it is long. Press a for autoplay, e to finish.';
  },
};

export function faceDownTiles(view: WarView, names: Names): string {
  const hidden = view.lastBattle?.lays.map((lays) => lays.flatMap(({ down }) => down)) ?? [];
  if (inBattle(view) || hidden.flat().length === 0) return 'There is nothing to look at.';
  return `Face down: ${hidden.map((tiles, seat) => `${names.of(seat)} ${tiles.map((card) => names.card(card)).join(' ') || 'none'}`).join('; ')}.`;
}
