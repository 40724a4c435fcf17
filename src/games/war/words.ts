import type { Names } from '../../core/match/names.ts';
import type { Event, Words } from '../shared/presenter.ts';
import type { WarMove, WarView } from './index.ts';
import { type Battle, tilesIn } from './rules.ts';
import { m } from './words.en.ts';

/** Seat 1 has flipped and seat 2 has yet to, though both are meant to turn together. */
export const isHalfway = ({ turn, armies, showDowns }: WarView): boolean =>
  turn === 1 && armies[0].lays.length > showDowns;

export const inBattle = ({ armies, turn }: WarView): boolean => turn !== null && armies[0].lays.length > 0;

/** The battle on the table: the one going on, or else the last. */
export const laysOnShow = (view: WarView): readonly (WarView['armies'][0]['lays'] | Battle['lays'][0])[] =>
  inBattle(view) ? view.armies.map((army) => army.lays) : (view.lastBattle?.lays ?? [[], []]);

export function outcome(view: WarView, names: Names): string {
  const { lastBattle } = view;
  if (inBattle(view)) return names.t(view.showDowns > 1 ? m.anotherTie : m.tie);
  if (!lastBattle) return '';
  if (lastBattle.winner === null) return names.t(m.stillTied);
  return names.t(m.took({ who: names.person(lastBattle.winner), count: lastBattle.lays.flatMap(tilesIn).length }));
}

function tell({ before, after }: Event<WarView, WarMove>, names: Names): string {
  if (isHalfway(after)) return '';
  const flips = laysOnShow(after).map((lays, seat) => {
    const { up, down, reshuffled } = lays[lays.length - 1];
    const faceDown = typeof down === 'number' ? down : down.length;
    return {
      who: names.person(seat),
      card: names.card(up),
      faceDown,
      stood: lays.length <= before.showDowns,
      reshuffled,
    };
  });
  const shuffles = flips.flatMap(({ who, stood, reshuffled }) =>
    !stood && reshuffled > 0 ? names.t(m.reshuffle({ who, count: reshuffled })) : [],
  );
  return [...shuffles, names.t(m.flips({ flips })), outcome(after, names)].join(' ');
}

export const warWords: Words<WarView, WarMove> = {
  opening: (_view, { t }) => t(m.opening),
  narrate: (run, names) =>
    run
      .map((event) => tell(event, names))
      .filter(Boolean)
      .join(' '),

  describe: ({ armies, scores }, { t, person }) =>
    armies.map(({ stack, winnings }, seat) => t(m.owns({ who: person(seat), score: scores[seat], stack, winnings }))),

  label: ({ showDowns }, _move, { t }) => t(showDowns > 0 ? m.layThree : m.turnATile),

  coach(view) {
    if (view.showDowns > 0) return m.coachShowDown;
    return view.battlesFought < 3 ? m.coachStart : m.coachAutoplay;
  },
};

export function faceDownTiles(view: WarView, names: Names): string {
  const hidden = view.lastBattle?.lays.map((lays) => lays.flatMap(({ down }) => down)) ?? [];
  if (inBattle(view) || hidden.flat().length === 0) return names.t(m.nothingFaceDown);
  const sides = hidden.map((tiles, seat) => ({
    who: names.person(seat),
    cards: tiles.map((card) => names.card(card)),
  }));
  return names.t(m.faceDown({ sides }));
}
