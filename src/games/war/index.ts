import { eachAlone, type Game, type View } from '../../core/game/game.ts';
import { type Options, playersOption } from '../../core/game/options.ts';
import { type Card, DECK } from '../../core/tiles/card.ts';
import { m } from './messages.en.ts';
import { type Battle, flip, startWar, tilesOwned, type War } from './rules.ts';

export type WarMove = { readonly kind: 'flip' };

/** A flip in a battle that is still going: its face-down tiles are only a count. */
export interface OpenLay {
  readonly down: number;
  readonly up: Card;
  readonly reshuffled: number;
}

export interface WarView extends View {
  readonly armies: readonly { readonly stack: number; readonly winnings: number; readonly lays: readonly OpenLay[] }[];
  readonly showDowns: number;
  readonly battlesFought: number;
  /** Once a battle is decided, the players may look at its face-down tiles. */
  readonly lastBattle: Battle | null;
}

export interface PublishedWar {
  readonly stacks: readonly number[];
  readonly winnings: readonly number[];
  readonly faceUp: readonly (readonly string[])[];
  readonly showDowns: number;
  readonly battlesFought: number;
}

const FLIP: WarMove = { kind: 'flip' };
const OPTIONS: Options = { players: 2 };

export const war: Game<Options, War, WarMove, WarView, PublishedWar> & { readonly id: 'war'; readonly pureLuck: true } =
  {
    id: 'war',
    aliases: { guerra: {} },
    name: m.name,
    blurb: m.blurb,
    pureLuck: true,
    lowWins: false,

    options: [playersOption(2, 2, 2)],
    settle: () => OPTIONS,
    sideOf: eachAlone,
    tilesInShuffle: (_options, index) => (index === 0 ? DECK : null),

    start: (_options, shuffle) => startWar(shuffle),
    turn: (state) => state.turn,
    legal: (state) => (state.turn === null ? [] : [FLIP]),
    refusal: () => null,
    apply: (state, _move, shuffle) => flip(state, shuffle),

    winners({ lastBattle }) {
      const winner = lastBattle?.winner ?? null;
      return winner === null ? [0, 1] : [winner];
    },

    view: ({ armies, turn, showDowns, battlesFought, lastBattle }, seat) => ({
      seat,
      options: OPTIONS,
      round: 1,
      turn,
      scores: armies.map(tilesOwned),
      hand: [],
      armies: armies.map(({ stack, winnings, lays }) => ({
        stack: stack.length,
        winnings: winnings.length,
        lays: lays.map(({ down, up, reshuffled }) => ({ down: down.length, up, reshuffled })),
      })),
      showDowns,
      battlesFought,
      lastBattle,
    }),

    /** Both stacks, and then both seats' face-down tiles in the battle that is going on. */
    concealed: ({ armies }) => [
      ...armies.map(({ stack }, owner) => ({ owner, tiles: stack })),
      ...armies.map(({ lays }, owner) => ({ owner, tiles: lays.flatMap(({ down }) => down) })),
    ],

    publish: ({ armies, showDowns, battlesFought }) => ({
      stacks: armies.map((army) => army.stack),
      winnings: armies.map((army) => army.winnings),
      faceUp: armies.map((army) => army.lays.map((lay) => lay.up.name)),
      showDowns,
      battlesFought,
    }),

    notation: ['flip'],
    parseMove: (words) => (words.join(' ') === 'flip' ? FLIP : null),
    writeMove: ({ kind }) => kind,
  };
