import { type Game, hasRounds, type Seat } from '../../core/game/game.ts';
import type { Step } from '../../core/match/match.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import { type RoundPlayed, roundAfter } from '../../core/match/rounds-played.ts';
import { gameNamed } from '../../games/catalogue.ts';
import type { SeatSnapshot, SeatState, Sight } from '../../room/seat-messages.ts';

/** One match, as far as a seat has been sent it. Its perspectives follow it as it goes on, through an undo too. */
export class SeenMatch {
  /** By viewer, as the snapshot lists them. */
  readonly perspectives: readonly Perspective[];
  state: SeatState;
  rounds: readonly RoundPlayed[] = [];
  private readonly game: Game;
  private readonly steps: Step[] = [];
  /** By position, and then by viewer. The last is the present one. */
  private sights: (readonly Sight[])[] = [];

  constructor(snapshot: SeatSnapshot) {
    [this.game, this.state] = [gameNamed(snapshot.game), snapshot.state];
    this.perspectives = snapshot.viewers.map((seat, viewer) => this.perspectiveOf(seat, viewer, snapshot));
    this.replace(snapshot);
  }

  /** The earliest position that can still be looked at. */
  get first(): number {
    return this.steps.length + 1 - this.sights.length;
  }

  replace(snapshot: SeatSnapshot): void {
    [this.steps.length, this.sights, this.state] = [0, [], snapshot.state];
    this.add(snapshot);
    this.rounds = snapshot.rounds;
  }

  add({ steps, sights }: Pick<SeatSnapshot, 'steps' | 'sights'>): void {
    for (const step of steps) this.steps.push(step);
    sights.forEach((sight, index) => {
      this.sights.push(sight);
      const [{ ending }] = sight;
      const position = this.steps.length + 1 - sights.length + index;
      if (ending) this.rounds = [...this.rounds, roundAfter(this.rounds, position, ending.view)];
    });
  }

  /** Keeps a long match's memory flat, by dropping all that lies before the round before that of `position`. */
  forgetBefore(position: number): void {
    const start = this.roundStart(Math.max(this.first, this.roundStart(position) - 1));
    if (start > this.first) this.sights = this.sights.slice(start - this.first);
  }

  private sightAt(position: number, viewer = 0): Sight {
    const sights = this.sights[position - this.first];
    if (!sights) throw new RangeError(`position ${position} is not among those that the seat has`);
    return sights[viewer];
  }

  private roundStart(position: number): number {
    if (!hasRounds(this.game)) return 0;
    const { round } = this.sightAt(position).view;
    let start = position;
    while (start > this.first && this.sightAt(start - 1).view.round === round) start--;
    return start;
  }

  private perspectiveOf(seat: Seat | null, viewer: number, { options }: SeatSnapshot): Perspective {
    const match = this;
    const { game, steps } = this;
    /** A resignation ends the match with a seat still on turn in its view. */
    const isOverAt = (position: number): boolean => match.state.outcome !== null && position === steps.length;
    const at = (position = steps.length): Sight => this.sightAt(position, viewer);
    return {
      ...{ seat, game, options, steps },
      get seats() {
        return match.state.seats;
      },
      get position() {
        return steps.length;
      },
      get over() {
        return match.state.outcome !== null;
      },
      get winningSides() {
        return match.state.outcome?.winningSides ?? 0;
      },
      get left() {
        return match.state.outcome?.left ?? [];
      },
      get resigned() {
        return match.state.outcome?.resigned ?? [];
      },
      seatToMove: (position = steps.length) =>
        steps[position]?.seat ?? (isOverAt(position) ? null : at(position).view.turn),
      legal: (position = steps.length) => (isOverAt(position) ? [] : at(position).legal),
      view: (position) => at(position).view,
      unseen: (position) => at(position).unseen,
      ending: (position) => at(position).ending,
      roundStart: (position = steps.length) => this.roundStart(position),
      winners: () => match.state.outcome?.winners ?? [],
    };
  }
}
