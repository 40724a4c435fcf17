import type { Game, Move, Seat, View } from '../core/game/game.ts';
import { sidesOf } from '../core/game/game.ts';
import type { HandMove, RoundView } from '../core/game/rounds.ts';
import { english } from '../core/language/message.ts';
import type { Step } from '../core/match/match.ts';
import type { Perspective } from '../core/match/perspective.ts';
import { UsageError } from '../core/util/errors.ts';
import { times } from '../core/util/lists.ts';
import { folded, nearest, quoted } from '../core/util/text.ts';
import { fivesIn } from './all-fives/index.ts';
import { CANTON_THEMES } from './canton/themes.ts';
import type { GameId, GameWithId } from './catalogue.ts';
import { countingThemes } from './chain/counting-themes.ts';
import { CHAIN_THEMES } from './chain/themes.ts';
import { FOOT_THEMES } from './chickenfoot/themes.ts';
import { fivesAndThreesIn, pegged } from './fives-and-threes/index.ts';
import { KARGUL_THEMES } from './kargul/themes.ts';
import { m } from './messages.en.ts';
import { TRAIN_THEMES } from './mexican-train/themes.ts';
import type { Fact, Pair, Theme } from './shared/theme.ts';
import { FORTY_TWO_THEMES } from './texas-42/themes.ts';
import { TSUNG_SHAP_THEMES } from './tsung-shap/themes.ts';

type ThemesOf<G extends Game> = G extends { readonly pureLuck: true }
  ? readonly never[]
  : readonly Theme<Extract<ReturnType<G['view']>, RoundView>, Extract<ReturnType<G['legal']>[number], HandMove>>[];

/** A game of the catalogue that is missing here does not compile. */
const THEMES: { readonly [Id in GameId]: ThemesOf<GameWithId<Id>> } = {
  canton: CANTON_THEMES,
  block: CHAIN_THEMES,
  draw: CHAIN_THEMES,
  kargul: KARGUL_THEMES,
  war: [],
  match: [],
  'all-fives': countingThemes((_table, _seat, count) => fivesIn(count)),
  partner: CHAIN_THEMES,
  'fives-and-threes': countingThemes((table, seat, count, chipsOut = false) =>
    pegged(table, seat, fivesAndThreesIn(count) + Number(chipsOut)),
  ),
  'mexican-train': TRAIN_THEMES,
  'tsung-shap': TSUNG_SHAP_THEMES,
  chickenfoot: FOOT_THEMES,
  'texas-42': FORTY_TWO_THEMES,
};

const BY_ID: Readonly<Record<string, readonly Theme[]>> = THEMES;

/** A game's themes, in the order that they are tried. */
export const themesOf = ({ id }: Game): readonly Theme[] => BY_ID[id];

/** The themes that come up at the game's usual table, and then the rarer ones, which name a table for practice. */
export function lessonsOf(game: Game): Theme[] {
  const options = game.settle({});
  const hasPartners = sidesOf(game, options).length < options.players;
  const themes = themesOf(game).filter(({ needsAPartner }) => hasPartners || !needsAPartner);
  return [...themes.filter(({ practice }) => !practice), ...themes.filter(({ practice }) => practice)];
}

/** A theme is known by its id, or by its English name. */
export function themeNamed(game: Game, typed: string): Theme {
  const themes = themesOf(game);
  const theme = themes.find(({ id, name }) => [id, folded(english(name))].includes(folded(typed)));
  if (theme) return theme;
  const ids = themes.map(({ id }) => id);
  throw new UsageError(m.unknownTheme({ game: game.name, typed: quoted(typed), meant: nearest(typed, ids), ids }));
}

/** A position, as the seat that is to move has it. */
export interface Situation {
  readonly game: Game;
  readonly view: View;
  readonly history: readonly Step[];
}

export const situationIn = (seen: Perspective, position: number): Situation => ({
  game: seen.game,
  view: seen.view(position),
  history: seen.steps.slice(seen.roundStart(position), position),
});

export function pairIn({ game, view, history }: Situation, better: Move, other: Move): Pair {
  const { options } = view;
  const seat = view.seat ?? 0;
  const others = times(options.players - 1, (step) => (seat + step + 1) % options.players);
  const isPartner = (each: Seat): boolean => game.sideOf(options, each) === game.sideOf(options, seat);
  const opponents = others.filter((each) => !isPartner(each));
  // Only a game of hidden hands has themes.
  return { view, seat, history, better, other, opponents, partners: others.filter(isPartner) } as unknown as Pair;
}

export interface Idea {
  readonly theme: Theme;
  readonly fact: Fact;
}

/** The first theme that `better` follows and `other` does not. Null where none fits. */
export function ideaBehind(situation: Situation, better: Move, other: Move): Idea | null {
  const pair = pairIn(situation, better, other);
  for (const theme of themesOf(situation.game)) {
    const fact = theme.fact(pair);
    if (fact) return { theme, fact };
  }
  return null;
}
