import { sidesOf } from '../../core/game/game.ts';
import type { Hand } from '../../core/game/rounds.ts';
import type { Message } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import type { Names } from '../../core/match/names.ts';
import { isDouble, pipsIn } from '../../core/tiles/domino.ts';
import { range, sum } from '../../core/util/lists.ts';
import { describeHands, tellTurn } from '../shared/hands.ts';
import type { Event, Words } from '../shared/presenter.ts';
import type { Chain, Link } from './chain.ts';
import { armOf, linksOf, openArms, openNumber, openNumbers } from './chain.ts';
import { countOf, countTerms } from './count.ts';
import type { ChainOptions } from './options.ts';
import { highestIn, inPairs, seatsOf, sideOf } from './options.ts';
import type { Outcome } from './outcome.ts';
import type { ChainMove, ChainView } from './state.ts';
import { chainWith, lacksNumber } from './state.ts';
import { m } from './words.en.ts';

type ChainEvent = Event<ChainView, ChainMove>;

/** A round that is over. */
export interface RoundEnd<O extends ChainOptions = ChainOptions> {
  readonly view: ChainView<O>;
  readonly hands: readonly Hand[];
  readonly outcome: Outcome;
  readonly names: Names;
}

/** What one game of a chain says that the others do not. */
export interface ChainVoice<O extends ChainOptions> {
  /** In a game that counts the ends: what a move would score. */
  points?(view: ChainView, move: ChainMove): number;
  /** Whether a move's score is forfeit, for being more than is needed. */
  overshoots?(view: ChainView, move: ChainMove): boolean;
  /** How to say that nobody can match the `open` numbers, where that is not called a stalemate. */
  stalemate?(facts: { open: readonly number[] }): Message;
  /** Where the points at the end of a round came from. */
  explainPoints(roundEnd: RoundEnd<O>): Message[];
  /** Something to announce after a move. */
  announce?(event: Event<ChainView<O>, ChainMove>, names: Names): Message | undefined;
  /** What this round is played for, besides the usual. */
  stakes?(view: ChainView<O>): Message[];
  /** More about the table, for line mode. */
  describe?(view: ChainView, names: Names): Message[];
  /** For a newcomer: what to aim for when playing a tile, and over the round. */
  readonly tips: { readonly playing: Message; readonly waiting?: Message };
}

const openIn = ({ table: { chain } }: ChainView): number[] => (chain ? openNumbers(chain) : []);

/** The count of the ends, as in `3+2+5 = 10`. */
export const countSum = (chain: Chain): string => `${countTerms(chain).join('+')} = ${countOf(chain)}`;

/** A sum, as in `3 + 4 = 7`, or just `7`. */
export const summed = (terms: readonly number[]): string =>
  `${terms.length > 1 ? `${terms.join(' + ')} = ` : ''}${sum(terms)}`;

/** The pips in each hand that is not the winners'. */
export const losingHands = ({ view, hands, outcome }: RoundEnd): number[] =>
  hands.filter((_, seat) => !seatsOf(view.options, outcome.winner ?? -1).includes(seat)).map(pipsIn);

export const winnersOf = ({ view, outcome, names }: RoundEnd): Person[] =>
  names.people(seatsOf(view.options, outcome.winner ?? 0));

export function pipsOfSides({ view: { options }, outcome, names }: RoundEnd): Message[] {
  const sides = outcome.pips.map((pips, side) => ({ people: names.people(seatsOf(options, side)), pips }));
  return outcome.kind === 'stalemate' && inPairs(options) ? [m.pipsBySide({ sides })] : [];
}

export function undealt({ options, table, stockSize }: ChainView): Message {
  if (!options.drawing) return stockSize > 0 ? m.notDealt({ count: stockSize }) : m.allDealt;
  return m.boneyard({ count: table.drawable, sleepers: options.sleepers ?? 0 });
}

function tell({ move, seat, before, after }: ChainEvent, names: Names, counts: boolean, brief: boolean): Message {
  const who = names.person(seat);
  const { chain, outcome } = after.table;
  if (!move.tile || !chain) return m.knocked({ who, open: openIn(before), brief });
  const won = outcome && seatsOf(after.options, outcome.winner ?? -1).includes(seat) ? outcome.points : 0;
  const points = counts ? after.scores[seat] - before.scores[seat] - won : 0;
  const play = { who, tile: move.tile.name, sum: countSum(chain), points, brief };
  return before.table.chain && move.end
    ? m.played({
        ...play,
        end: move.end,
        number: names.style.endsByNumber ? openNumber(before.table.chain, move.end) : null,
      })
    : m.opened({ ...play, forWantOfADouble: before.table.opening.forced && !isDouble(move.tile) });
}

const asLaid = (links: readonly Link[]): string[] => links.map(({ left, right }) => `${left}-${right}`);

function describeSpinner(chain: Chain): Message[] {
  if (!chain.spinner) return [];
  const tile = chain.spinner.tile.name;
  if (!chain.spinner.open) return [m.closedSpinner({ tile })];
  return [m.openSpinner({ tile, up: asLaid(armOf(chain, 'up')), down: asLaid(armOf(chain, 'down')) })];
}

function describeChain(chain: Chain | null, counts: boolean): Message[] {
  if (!chain) return [m.emptyChain];
  const ends = openArms(chain).map((arm) => ({ arm, number: openNumber(chain, arm) }));
  return [
    m.chain({ tiles: asLaid(linksOf(chain)), ends }),
    ...describeSpinner(chain),
    ...(counts ? [m.endsCount({ sum: countSum(chain) })] : []),
  ];
}

function describeLacks({ table, options, seat: viewer }: ChainView, names: Names): Message[] {
  const players = range(options.players).flatMap((seat) => {
    const numbers = range(highestIn(options) + 1).filter(
      (number) => seat !== viewer && lacksNumber(table, seat, number),
    );
    return numbers.length > 0 ? { who: names.person(seat), numbers } : [];
  });
  return players.length > 0 ? [m.shownSoFar({ players })] : [];
}

/** What goes before the news of who opens: the round's number, or in the first round, the pairs. */
function introduce({ options, round }: ChainView, names: Names): Message[] {
  if (round > 1) return [m.round({ round })];
  const [first, second] = [0, 1].map((side) => names.people(seatsOf(options, side)));
  return inPairs(options) ? [m.pairs({ first, second })] : [];
}

export function chainWords<O extends ChainOptions>(voice: ChainVoice<O>): Words<ChainView<O>, ChainMove> {
  const counts = voice.points !== undefined;
  return {
    opening(view, names) {
      const { opening } = view.table;
      const opens = opening.forced ? m.highestDoubleOpens : m.opens({ who: names.person(opening.seat) });
      return [...introduce(view, names), opens, ...(voice.stakes?.(view) ?? [])].map(names.t).join(' ');
    },

    narrate(run, names, brief) {
      const deeds = tellTurn(run, names, brief, (event) => tell(event, names, counts, brief));
      return [deeds, ...run.flatMap((event) => voice.announce?.(event, names) ?? []).map(names.t)].join(' ');
    },

    describe(view, names) {
      const table = [
        ...describeChain(view.table.chain, counts),
        m.undealt({ label: undealt(view) }),
        ...(voice.stakes?.(view) ?? []),
        ...describeLacks(view, names),
        ...(voice.describe?.(view, names) ?? []),
      ];
      return [...table.map(names.t), ...describeHands(view, names, sidesOf({ sideOf }, view.options))];
    },

    label(view, move, { t }) {
      const { tile, end } = move;
      if (!tile) return t(m.nothingFits);
      const chain = chainWith(view.table, tile, end);
      if (voice.overshoots?.(view, move)) return t(m.wouldOvershoot({ sum: countSum(chain) }));
      const points = voice.points?.(view, move);
      if (points !== undefined) return t(m.wouldCount({ sum: countSum(chain), points }));
      return end ? t(m.wouldLeave({ number: openNumber(chain, end) })) : '';
    },

    explain({ view, hands }, names) {
      const { t } = names;
      const { outcome } = view.table;
      if (!outcome) return [];
      if (outcome.kind === 'target') return [t(m.targetReached)];
      const forNothing = !counts && outcome.winner !== null && outcome.points === 0 && !outcome.wipes;
      const [first, ...rest] = [
        ...voice.explainPoints({ view, hands, outcome, names }),
        ...(forNothing ? [m.wonForNothing] : []),
      ].map(t);
      if (outcome.kind === 'stalemate')
        return [`${t((voice.stalemate ?? m.stalemate)({ open: openIn(view) }))} ${first}`, ...rest];
      const out = seatsOf(view.options, sideOf(view.options, outcome.by)).filter((seat) => hands[seat].length === 0);
      return [t(m.chippedOut({ people: names.people(out) })), first, ...rest];
    },

    lacks: ({ table }, seat) => table.lacks[seat],

    coach({ table: { chain, opening }, options }, move) {
      if (!chain && opening.forced) return m.tipForcedOpening;
      if (!chain && !counts) return m.tipFreeOpening;
      if (move?.kind === 'draw') return m.tipDraw;
      if (move?.kind === 'knock') return m.tipKnock;
      if (move) return voice.tips.playing;
      return voice.tips.waiting ?? (inPairs(options) ? m.tipPairs : m.tipAlone);
    },
  };
}
