import type { Analysis, Prospect } from '../../bots/analysis/analyse.ts';
import { rankOf, withMove } from '../../bots/analysis/analyse.ts';
import { strategyOf } from '../../catalogue.ts';
import type { Move, Seat, View } from '../../games/game.ts';
import type { HandMove } from '../../games/rounds.ts';
import type { Match } from '../../match/match.ts';
import type { Perspective } from '../../match/perspective.ts';
import { perspectiveOf } from '../../match/perspective.ts';
import { times } from '../../util/lists.ts';
import { capitalised } from '../../util/text.ts';
import { movesOnOffer, presenterFor } from '../games/index.ts';
import type { Comparison, Contender, Contrast, Reasons } from '../games/shared/contrast.ts';
import { aboutPoints, roughly } from '../games/shared/contrast.ts';
import type { NameStyle } from '../wording/names.ts';
import { Names } from '../wording/names.ts';
import { searchContrasts } from './search-contrasts.ts';

/** Two lines of the smallest window. */
const LONGEST_REASON = 150;
/** A second contrast is told only if it weighs this share of the first. */
const WORTH_ADDING = 0.25;

const GERUNDS: Readonly<Record<string, string>> = {
  discard: 'discarding',
  meld: 'melding',
  take: 'taking',
  claim: 'claiming',
  stop: 'stopping',
};

export const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

export function signed(points: number): string {
  const text = Math.abs(points).toFixed(1);
  return `${points < 0 && Number(text) > 0 ? '-' : '+'}${text}`;
}

const sentence = (text: string): string => `${capitalised(text)}.`;

/** An analysis in words. Its moves are known by their rank, from 0 for the best. */
export class Advice {
  private readonly view: View;
  private readonly seat: Seat;
  private readonly reasons: Reasons;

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

  /** How the best move differs from this one. For the best itself, from the next. */
  reasonFor(rank: number): string {
    const { analysis } = this;
    if (analysis.length === 1) return 'There is no choice here.';
    const [best, other] = [this.contender(0), this.contender(rank || 1)];
    if (rank > 0) {
      if (!other.clearlyWorse) return `About as good as ${best.name}: it is too close to call.`;
      const cost = costOf(best, other);
      return `${cost} ${this.compare(rank, LONGEST_REASON - cost.length)}`;
    }
    if (other.clearlyWorse) return this.compare(1, LONGEST_REASON);

    const close = `${capitalised(best.name)} and ${other.name} are too close to call.`;
    const worse = analysis.findIndex(({ clearlyWorse }) => clearlyWorse);
    if (worse < 0) return close;
    const [why] = this.contrasts(this.comparison(worse));
    const both = `${close} Avoid ${this.contender(worse).name}: ${why?.text}.`;
    return why && why.topic !== 'later' && both.length <= LONGEST_REASON ? both : close;
  }

  /** The best move against one that is clearly worse. */
  compare(rank: number, longest = LONGEST_REASON): string {
    const comparison = this.comparison(rank);
    const [first, ...rest] = this.contrasts(comparison);
    const appeal = this.appeal(comparison);
    const main = first?.text ?? outcomes(comparison);
    const opening = appeal ? `${capitalised(comparison.other.name)} ${appeal}, but ${main}.` : sentence(main);
    const second =
      first &&
      rest.find(
        ({ topic, weight }) => topic !== first.topic && topic !== 'later' && weight >= first.weight * WORTH_ADDING,
      );
    const tellings = [...(second ? [`${opening} ${sentence(second.text)}`] : []), opening];
    return tellings.find(({ length }) => length <= longest) ?? (appeal ? opening : sentence(main));
  }

  private appeal(comparison: Comparison): string | undefined {
    const { better, other } = comparison;
    const own = this.reasons.appeal?.(comparison);
    const more = other.forecast.now - better.forecast.now;
    if (own || more <= 0 || better.forecast.ends > 0 || this.seen.game.lowWins) return own;
    return `scores ${roughly(more)}${better.forecast.now > 0 ? ' more' : ''}`;
  }

  /** The heaviest first. */
  private contrasts(comparison: Comparison): Contrast[] {
    const own = this.reasons.contrasts(comparison);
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
    const others = times(options.players - 1, (step) => (seat + step + 1) % options.players);
    const isPartner = (other: Seat): boolean => game.sideOf(options, other) === game.sideOf(options, seat);
    return {
      view,
      seat,
      names,
      better: this.contender(0),
      other: this.contender(rank),
      opponents: others.filter((other) => !isPartner(other)),
      partners: others.filter(isPartner),
      swing: strategyOf(game).adviser?.swing(options) ?? 1,
      lowWins: game.lowWins,
    };
  }
}

/** Moves are ranked for the match, so a worse one may look better in one of the round's figures. */
function costOf(best: Prospect, other: Prospect): string {
  const lost = best.points - other.points;
  if (lost < 0.05)
    return other.winChance < best.winChance
      ? 'Wins the round less often.'
      : 'Worse for the match, as the score stands.';
  return other.winChance > best.winChance + 0.02
    ? `Wins more rounds, but costs ${aboutPoints(lost)}.`
    : `Costs ${aboutPoints(lost)}.`;
}

/** All that can be said where the next turns go much alike. */
function outcomes({ better, other }: Comparison): string {
  const gap = better.points - other.points;
  const result =
    gap >= 0.05 ? `comes out ${aboutPoints(gap)} ahead of ${other.name}` : `does more for the match than ${other.name}`;
  return `the difference shows only later in the round: played out, ${better.name} ${result}`;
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
