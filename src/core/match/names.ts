import type { Seat } from '../game/game.ts';
import type { Card } from '../tiles/card.ts';
import { cardLabel } from '../tiles/card.ts';
import { toAscii } from '../util/ascii.ts';
import { grouped, listed, printable } from '../util/text.ts';
import { shortened } from '../util/width.ts';
import { LONGEST_NAME } from './player-names.ts';
import type { Occupant } from './seats.ts';

export interface NameStyle {
  /** Two names that differ may come out alike in ASCII, and must then be told apart. */
  readonly ascii?: boolean;
  /** Symbols match the tiles on a table; letters suit a screen reader, and are what a player types. */
  readonly suitSymbols?: boolean;
}

/** What things are called: the players' names, made safe to print, with the grammar that goes with them. */
export class Names {
  private readonly names: readonly string[];

  constructor(
    private readonly seats: readonly Pick<Occupant, 'name' | 'you' | 'unnamed'>[],
    private readonly style: NameStyle = {},
  ) {
    // Of two players, the only one with a numbered placeholder needs no number.
    const isLone = seats.length === 2 && seats.filter(({ unnamed, you }) => unnamed && !you).length === 1;
    const names = seats.map(({ name, unnamed }) => {
      const shown = isLone && unnamed ? name.replace(/ \d$/, '') : name;
      return shortened(printable(style.ascii ? toAscii(shown) : shown), LONGEST_NAME);
    });
    const isShared = (name: string): boolean => names.indexOf(name) !== names.lastIndexOf(name);
    this.names = names.map((name, seat) =>
      isShared(name) ? `${shortened(name, LONGEST_NAME - 4)} (${seat + 1})` : name,
    );
  }

  card(card: Card): string {
    return this.style.suitSymbols ? cardLabel(card) : card.name;
  }

  of(seat: Seat): string {
    return this.names[seat];
  }

  /** In the middle of a sentence. */
  mid(seat: Seat): string {
    return this.isYou(seat) ? 'you' : this.of(seat);
  }

  /** "your" or "Ann's". */
  whose(seat: Seat): string {
    return this.isYou(seat) ? 'your' : `${this.of(seat)}'s`;
  }

  pronoun(seat: Seat): string {
    return this.isYou(seat) ? 'you' : 'they';
  }

  /** "your", or "their" where the name has just been said. */
  own(seat: Seat): string {
    return this.isYou(seat) ? 'your' : 'their';
  }

  all(seats: readonly Seat[], startsSentence = true): string {
    return listed(seats.map((seat, index) => (index === 0 && startsSentence ? this.of(seat) : this.mid(seat))));
  }

  /** One for each of the `sides`. */
  withScores(scores: readonly number[], sides: readonly (readonly Seat[])[]): string {
    const inPairs = sides.length < scores.length;
    return sides
      .map((side) => `${this.all(side)}${inPairs ? ':' : ''} ${grouped(scores[side[0]])}`)
      .join(inPairs ? '; ' : ', ');
  }

  /** "You win", "Ann wins" or "Ann and Ben win". */
  act(seats: Seat | readonly Seat[], ...verbs: string[]): string {
    const subjects = [seats].flat();
    const ending = subjects.length > 1 || this.isYou(subjects[0]) ? '' : 's';
    return `${this.all(subjects)} ${listed(verbs.map((verb) => verb + ending))}`;
  }

  /** The same in the middle of a sentence. */
  does(seat: Seat, verb: string): string {
    return this.isYou(seat) ? `you ${verb}` : this.act(seat, verb);
  }

  private isYou(seat: Seat): boolean {
    return this.seats[seat].you === true;
  }
}
