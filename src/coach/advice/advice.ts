import type { Move, Seat, View } from '../../core/game/game.ts';
import { unitOf } from '../../core/game/game.ts';
import type { HandMove, RoundView } from '../../core/game/rounds.ts';
import type { Language, Message } from '../../core/language/message.ts';
import { english } from '../../core/language/message.ts';
import type { Match } from '../../core/match/match.ts';
import { type NameStyle, Names } from '../../core/match/names.ts';
import { type Perspective, perspectiveOf } from '../../core/match/perspective.ts';
import { range } from '../../core/util/lists.ts';
import { capitalised } from '../../core/util/text.ts';
import { movesOnOffer } from '../../games/presenters.ts';
import { reasonsOf } from '../../games/reasons.ts';
import type { Comparison, Contender, Contrast, MoveName, Reasons } from '../../games/shared/contrast.ts';
import type { Theme } from '../../games/shared/theme.ts';
import { strategyOf } from '../../games/strategies.ts';
import { type Idea, ideaBehind, pairIn, type Situation, situationIn } from '../../games/themes.ts';
import { type Analysis, rankOf, withMove } from '../../search/analysis/analyse.ts';
import {
  alsoGoodInWords,
  bothInFigures,
  chancesInWords,
  gapInWords,
  levelInWords,
  percent,
  signed,
} from './figures.ts';
import { m } from './messages.en.ts';
import { decidingTheMatch, finishing, searchContrasts } from './search-contrasts.ts';
import { temptingRanks } from './tempting.ts';

/** Three lines of the smallest window. */
export const LONGEST_REASON = 220;
/** In the chance of winning the round, or as a share of its usual swing. */
const WIDEST_CLOSE_CALL = 0.08;

/** As many of the sentences, from the first on, as there is room for. Each comes without its capital and its full stop. */
function fitted(t: Language, sentences: readonly (Message | null | undefined)[], longest: number): string {
  const [first = '', ...rest] = sentences.flatMap((each) => (each ? `${capitalised(t(each))}.` : []));
  return rest.reduce((text, next) => (text.length + next.length < longest ? `${text} ${next}` : text), first);
}

/** An analysis in words. Its moves are known by their rank, from 0 for the best. */
export class Advice {
  readonly t: Language;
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
    const reasons = reasonsOf(seen.game);
    if (!reasons || seen.seat === null) throw new TypeError('advice is for a seat that has choices');
    [this.view, this.seat, this.reasons] = [seen.view(position), seen.seat, reasons];
    this.t = names.t;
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
    return this.t(this.namesOf(rank).label);
  }

  /** As in `62% +4.1`. */
  figuresOf(rank: number): string {
    const { winChance, points } = this.analysis[rank];
    return `${percent(winChance)} ${signed(points)}`;
  }

  /** The theme that `reasonFor` this rank rests on. */
  themeOf(rank: number): Theme | null {
    const rival = rank || this.rival();
    return rival !== null && this.analysis[rival].clearlyWorse ? (this.ideaAgainst(rival)?.theme ?? null) : null;
  }

  /** How the best move differs from this one. For the best itself, from the most tempting other. */
  reasonFor(rank: number): string {
    if (rank > 0) return this.compare(rank);
    const rival = this.rival();
    if (rival === null) return this.t(m.noChoice);
    const level = this.others().filter((each) => this.isLevel(each) && this.isWeighed(each));
    if (!this.analysis[rival].clearlyWorse) return level.length > 0 ? this.closeCall(level) : this.compare(rival);
    // What a move costs is no news if nobody would make it.
    if (!this.isWeighed(rival)) return fitted(this.t, this.argument(rival).slice(0, 1), LONGEST_REASON);
    const alike = level
      .map((each) => this.contender(each))
      .filter(({ points }) => points > this.analysis[rival].points);
    const aside = alike.length > 0 ? alsoGoodInWords(this.contender(0), alike) : null;
    return fitted(this.t, [...this.argument(rival), aside], LONGEST_REASON);
  }

  /** The best move against another: the idea that it follows, if it follows one, and then the figures. */
  compare(rank: number, longest = LONGEST_REASON): string {
    if (this.isLevel(rank)) return this.closeCall([rank]);
    if (!this.analysis[rank].clearlyWorse)
      return this.appraised(m.looksBetter({ better: this.contender(0).name, other: this.contender(rank).name }));
    return fitted(this.t, this.argument(rank), this.analysis[0].proved ? Number.POSITIVE_INFINITY : longest);
  }

  private closeCall(ranks: readonly number[]): string {
    const others = ranks.map((rank) => this.contender(rank));
    return this.appraised(levelInWords(this.contender(0), others, unitOf(this.seen)));
  }

  private appraised(verdict: Message): string {
    return fitted(this.t, [verdict, this.reasons.appraise?.(this.view, this.analysis[0].move)], LONGEST_REASON);
  }

  /** A move that the search cannot fault may still be far behind in its figures, and is then no close call. */
  private isLevel(rank: number): boolean {
    const [best, other] = [this.contender(0), this.contender(rank)];
    const gap = Math.max(best.winChance - other.winChance, (best.points - other.points) / this.swing);
    return !other.clearlyWorse && (best.isExact || gap < WIDEST_CLOSE_CALL);
  }

  private get swing(): number {
    return strategyOf(this.seen.game).adviser?.swing(this.seen.options) ?? 1;
  }

  /** Against a move that is clearly worse: why, where that can be said, and by how much. */
  private argument(rank: number): Message[] {
    const comparison = this.comparison(rank);
    const { better, other } = comparison;
    const wins = finishing(comparison);
    if (wins) return [wins];
    const unit = unitOf(this.seen);
    const gap = gapInWords(better, other, unit);
    const chances = better.proved && gap ? null : chancesInWords(better, other);
    const figures = gap ?? chances ?? decidingTheMatch(comparison) ?? bothInFigures(better, other, unit);
    const reason = this.reasonAgainst(rank) ?? chances;
    return reason && reason !== figures ? [reason, figures] : [figures];
  }

  private reasonAgainst(rank: number): Message | null {
    const comparison = this.comparison(rank);
    const { better, other, names } = comparison;
    const idea = this.ideaAgainst(rank);
    if (idea)
      return m.idea({
        theme: idea.theme.name,
        fact: idea.fact({ better: better.name, other: other.name, person: names.person }),
      });
    // The playouts' averages would only blur what is proved.
    const [contrast] = better.isExact ? [] : this.contrasts(comparison);
    return contrast?.text ?? this.reasons.appraise?.(this.view, better.move) ?? null;
  }

  private others(): number[] {
    return range(this.analysis.length).slice(1);
  }

  private isWeighed(rank: number): boolean {
    return this.reasons.isWeighed?.(this.view, this.analysis[rank].move, this.analysis[0].move) ?? true;
  }

  /** The move to set the best against: the first tempting one that is clearly worse for a reason, or else the runner-up. */
  private rival(): number | null {
    const weighed = this.others().filter((rank) => this.isWeighed(rank));
    const [view, analysis] = [this.view as RoundView, this.analysis as Analysis<HandMove>];
    const tempting = temptingRanks(this.seen.game, view, analysis, weighed.length > 0 ? weighed : this.others());
    const worse = tempting.filter((rank) => analysis[rank].clearlyWorse);
    const told = worse.find((rank) => this.ideaAgainst(rank)) ?? worse.find((rank) => this.reasonAgainst(rank));
    return told ?? tempting.at(0) ?? null;
  }

  private namesOf(rank: number): MoveName {
    const moves = this.analysis.map(({ move }) => move as HandMove);
    const alike = moves.filter((move, other) => other !== rank && move.tile === moves[rank].tile);
    return this.reasons.name(this.view, moves[rank], alike, this.names);
  }

  private ideaAgainst(rank: number): Idea | null {
    if (finishing(this.comparison(rank))) return null;
    return ideaBehind(this.situation, this.analysis[0].move, this.analysis[rank].move);
  }

  /** The heaviest first. */
  private contrasts(comparison: Comparison): Contrast[] {
    const particular = this.reasons.contrasts?.(comparison) ?? [];
    const general = searchContrasts(comparison, this.reasons.shedding).filter(
      ({ topic }) => !particular.some((contrast) => contrast.topic === topic),
    );
    return [...particular, ...general].sort((a, b) => b.weight - a.weight);
  }

  private contender(rank: number): Contender {
    const isExact = this.analysis.some(({ line }) => line);
    return { ...this.analysis[rank], name: this.namesOf(rank).phrase, isExact };
  }

  private comparison(rank: number): Comparison {
    const { view, seat, names, swing } = this;
    const [better, other] = [this.contender(0), this.contender(rank)];
    const { opponents, partners } = pairIn(this.situation, better.move, other.move);
    return { view, seat, names, better, other, opponents, partners, swing, lowWins: this.seen.game.lowWins };
  }
}

/** Advice for the seat that is to move in a position. Without a `style`, it is as JSON has it. */
export function adviceOn(
  match: Match,
  position: number,
  analysis: Analysis,
  style: NameStyle = { t: english },
): Advice {
  return new Advice(
    perspectiveOf(match, match.seatToMove(position)),
    position,
    analysis,
    new Names(match.seats, style),
  );
}
