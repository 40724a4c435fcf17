import { type Analysis, type Prospect, rankOf, withMove } from '../../bots/analysis/analyse.ts';
import { strategyOf } from '../../catalogue.ts';
import type { Move, Seat, View } from '../../games/game.ts';
import { unitOf } from '../../games/game.ts';
import type { HandMove } from '../../games/rounds.ts';
import type { Match } from '../../match/match.ts';
import { type Perspective, perspectiveOf } from '../../match/perspective.ts';
import { type Idea, ideaBehind, pairIn, type Situation, situationIn } from '../../themes/index.ts';
import type { Theme } from '../../themes/theme.ts';
import { range } from '../../util/lists.ts';
import { capitalised } from '../../util/text.ts';
import { movesOnOffer, presenterFor } from '../games/index.ts';
import { aboutPoints, type Comparison, type Contender, type Contrast, type Reasons } from '../games/shared/contrast.ts';
import { type NameStyle, Names } from '../wording/names.ts';
import { finishing, searchContrasts } from './search-contrasts.ts';

/** Three lines of the smallest window. */
export const LONGEST_REASON = 220;

const GERUNDS: Readonly<Record<string, string>> = {
  discard: 'discarding',
  meld: 'melding',
  take: 'taking',
  claim: 'claiming',
  stop: 'stopping',
  pass: 'passing',
  bid: 'bidding',
  name: 'naming',
};

export const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

export function signed(points: number): string {
  const text = Math.abs(points).toFixed(1);
  return `${points < 0 && Number(text) > 0 ? '-' : '+'}${text}`;
}

const sentence = (text: string): string => `${capitalised(text)}.`;

/** As many of the sentences, from the first on, as there is room for. */
function fitted(sentences: readonly (string | false | undefined)[], longest: number): string {
  const [first = '', ...rest] = sentences.filter((each): each is string => Boolean(each));
  return rest.reduce((text, next) => (text.length + next.length < longest ? `${text} ${next}` : text), first);
}

/** An analysis in words. Its moves are known by their rank, from 0 for the best. */
export class Advice {
  private readonly view: View;
  private readonly seat: Seat;
  private readonly reasons: Reasons;
  private readonly situation: Situation;

  /** `seen` is from the seat that is to move in `position`. */
  constructor(
    readonly seen: Perspective,
    readonly position: number,
    readonly analysis: Analysis,
    private readonly names: Names,
  ) {
    const { reasons } = presenterFor(seen.game);
    if (!reasons || seen.seat === null) throw new TypeError('advice is for a seat that has choices');
    [this.view, this.seat, this.reasons] = [seen.view(position), seen.seat, reasons];
    this.situation = situationIn(seen, position);
  }

  rankOf(move: Move): number {
    const { adviser } = strategyOf(this.seen.game);
    return rankOf(this.analysis, move, (each) => adviser?.effect(this.view, each) ?? '');
  }

  /** The rank of a move that the player tried, and advice that names it rather than another with its effect. */
  tried(move: Move | null): { readonly advice: Advice; readonly rank: number | null } {
    if (!move) return { advice: this, rank: null };
    const { seen, position, names } = this;
    const rank = this.rankOf(move);
    const offers = movesOnOffer(seen, position) as HandMove[];
    const listed = offers.find((each) => each.tile === (move as HandMove).tile && this.rankOf(each) === rank);
    const analysis = listed ? withMove(this.analysis as Analysis<HandMove>, rank, listed) : this.analysis;
    return { advice: new Advice(seen, position, analysis, names), rank };
  }

  nameOf(rank: number): string {
    const moves = this.analysis.map(({ move }) => move as HandMove);
    const alike = moves.filter((move, other) => other !== rank && move.tile === moves[rank].tile);
    return this.reasons.name(this.view, moves[rank], alike, this.names);
  }

  /** As in `62% +4.1`. */
  figuresOf(rank: number): string {
    const { winChance, points } = this.analysis[rank];
    return `${percent(winChance)} ${signed(points)}`;
  }

  /** The theme that `reasonFor` this rank rests on. */
  themeOf(rank: number): Theme | null {
    const foil = rank === 0 ? this.foil() : this.analysis[rank].clearlyWorse ? rank : null;
    return foil === null ? null : (this.ideaAgainst(foil)?.theme ?? null);
  }

  /** How the best move differs from this one. For the best itself, from the one that shows most about it. */
  reasonFor(rank: number): string {
    const foil = rank === 0 ? this.foil() : rank;
    if (foil === null) return 'There is no choice here.';
    const [best, other] = [this.contender(0), this.contender(rank || 1)];
    if (other.clearlyWorse) return this.compare(foil);
    const isExact = best.line !== undefined;
    if (rank > 0)
      return isExact
        ? `As good as ${best.name}: it ${forced(other)} too.`
        : `About as good as ${best.name}: it is too close to call.`;
    const level = `${capitalised(best.name)} and ${other.name} are ${isExact ? 'equally good' : 'too close to call'}.`;
    return `${this.compare(foil, LONGEST_REASON - level.length)} ${level}`;
  }

  /** The best move against another: the idea that it follows, if it follows one, and then the figures. */
  compare(rank: number, longest = LONGEST_REASON): string {
    const comparison = this.comparison(rank);
    const { better, other } = comparison;
    const [wins] = finishing(comparison);
    if (wins) return sentence(wins.text);

    const idea = this.ideaAgainst(rank);
    const figures = costOf(better, other, unitOf(this.seen));
    if (idea) {
      const fact = idea.fact({ better: better.name, other: other.name, names: this.names });
      return fitted([`${idea.theme.name}: ${fact}.`, figures], better.proved ? Number.POSITIVE_INFINITY : longest);
    }
    // The playouts' averages would only blur what is proved.
    const [contrast] = better.line ? [] : this.contrasts(comparison);
    return fitted(
      [`No named idea fits. ${contrast ? sentence(contrast.text) : figures}`, contrast && figures],
      longest,
    );
  }

  /** The move to set the best against: the strongest that is clearly worse, if a theme tells them apart. */
  private foil(): number | null {
    const others = range(this.analysis.length).slice(1);
    const worse = others.filter((rank) => this.analysis[rank].clearlyWorse);
    const choices = worse.length > 0 ? worse : others.toReversed();
    return choices.find((rank) => this.ideaAgainst(rank)) ?? choices.at(0) ?? null;
  }

  private ideaAgainst(rank: number): Idea | null {
    if (finishing(this.comparison(rank)).length > 0) return null;
    return ideaBehind(this.situation, this.analysis[0].move, this.analysis[rank].move);
  }

  /** The heaviest first. */
  private contrasts(comparison: Comparison): Contrast[] {
    const own = this.reasons.contrasts?.(comparison) ?? [];
    const general = searchContrasts(comparison, this.reasons.shedding).filter(
      ({ topic }) => !own.some((contrast) => contrast.topic === topic),
    );
    return [...own, ...general].sort((a, b) => b.weight - a.weight);
  }

  private contender(rank: number): Contender {
    return { ...this.analysis[rank], name: this.nameOf(rank).replace(/^[a-z]+/, (verb) => GERUNDS[verb] ?? verb) };
  }

  private comparison(rank: number): Comparison {
    const { view, seat, names } = this;
    const { game, options } = this.seen;
    const [better, other] = [this.contender(0), this.contender(rank)];
    const { opponents, partners } = pairIn(this.situation, better.move, other.move);
    const swing = strategyOf(game).adviser?.swing(options) ?? 1;
    return { view, seat, names, better, other, opponents, partners, swing, lowWins: game.lowWins };
  }
}

/** What is proved of a move, after its name. */
function forced({ points, winChance, line }: Prospect): string {
  if (!line) return winChance === 1 ? 'wins the round by force' : 'loses the round whatever follows';
  return points === 0 ? 'ties the round by force' : `${points > 0 ? 'wins' : 'loses'} ${Math.abs(points)} by force`;
}

/** Moves are ranked for the match, so a worse one may look better in one of the round's figures. */
function costOf(best: Contender, other: Contender, unit: string): string {
  const lost = best.points - other.points;
  const name = capitalised(other.name);
  if (best.proved && other.proved && (best.winChance !== other.winChance || lost > 0) && forced(best) !== forced(other))
    return `${capitalised(best.name)} ${forced(best)}; ${other.name} ${forced(other)}.`;
  if (best.proved && best.winChance === 1 && !other.proved) return `${capitalised(best.name)} ${forced(best)}.`;
  if (lost < 0.05)
    return other.winChance < best.winChance ? `${name} wins the round less often.` : `${name} does less for the match.`;
  return `${name} ${other.winChance > best.winChance + 0.02 ? 'wins more rounds, but ' : ''}costs ${aboutPoints(lost, unit)}.`;
}

/** From the chair of the seat that is to move in a position. */
export function adviceOn(match: Match, position: number, analysis: Analysis, style?: NameStyle): Advice {
  return new Advice(
    perspectiveOf(match, match.seatToMove(position)),
    position,
    analysis,
    new Names(match.seats, style),
  );
}
