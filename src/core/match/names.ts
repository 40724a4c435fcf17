import type { Seat } from '../game/game.ts';
import type { Language, Message } from '../language/message.ts';
import type { Person, Someone } from '../language/person.ts';
import type { Card } from '../tiles/card.ts';
import { cardLabel } from '../tiles/card.ts';
import { respelled, toAscii } from '../util/ascii.ts';
import { printable } from '../util/text.ts';
import { shortened } from '../util/width.ts';
import { m } from './messages.en.ts';
import { LONGEST_NAME } from './player-names.ts';
import type { Occupant } from './seats.ts';
import { PLACEHOLDERS } from './seats.ts';

/** How one screen says things. */
export interface NameStyle {
  readonly t: Language;
  /** Two names that differ may come out alike in ASCII, and must then be told apart. */
  readonly ascii?: boolean;
  /** Symbols match the tiles on a table; letters suit a screen reader, and are what a player types. */
  readonly suitSymbols?: boolean;
  /** For a table whose chain bends, so that its left end may lie on the right. */
  readonly endsByNumber?: boolean;
}

type Named = Pick<Occupant, 'name' | 'you' | 'unnamed'>;

/** A placeholder is stored in English, and shown in the reader's language. */
function nameIn(seats: readonly Named[], seat: Seat): string | Message {
  const { name, unnamed, you } = seats[seat];
  if (you) return m.you;
  if (name === PLACEHOLDERS.host) return m.host;
  // Of two players, the only one with a numbered placeholder needs no number.
  const isLone = seats.length === 2 && seats.filter((each) => each.unnamed && !each.you).length === 1;
  const kind = (['player', 'guest', 'bot'] as const).find((each) => name === `${PLACEHOLDERS[each]} ${seat + 1}`);
  return unnamed && kind ? m[kind]({ number: isLone ? null : seat + 1 }) : printable(name);
}

/** For a message that is made where the reader's language is not known. */
export const someoneIn = (seats: readonly Named[], seat: Seat): Someone => ({
  name: nameIn(seats, seat),
  isYou: seats[seat].you === true,
});

/** What one screen calls the players and the cards, made safe to print, and its language. */
export class Names {
  readonly t: Language;
  private readonly names: readonly string[];

  constructor(
    private readonly seats: readonly Named[],
    readonly style: NameStyle,
  ) {
    this.t = style.t;
    const names = seats.map((_, seat) => {
      const name = nameIn(seats, seat);
      const shown = typeof name === 'string' ? name : style.t(name);
      return shortened(style.ascii ? toAscii(respelled(shown)) : shown, LONGEST_NAME);
    });
    const isShared = (name: string): boolean => names.indexOf(name) !== names.lastIndexOf(name);
    this.names = names.map((name, seat) =>
      isShared(name) ? `${shortened(name, LONGEST_NAME - 4)} (${seat + 1})` : name,
    );
  }

  card(card: Card): string {
    if (!card.suit) return this.t(m.joker);
    return this.style.suitSymbols ? cardLabel(card) : card.name;
  }

  /** For a label. A sentence takes a `person`. */
  of(seat: Seat): string {
    return this.names[seat];
  }

  readonly person = (seat: Seat): Person => ({ name: this.names[seat], isYou: this.seats[seat].you === true });

  people(seats: readonly Seat[]): Person[] {
    return seats.map(this.person);
  }

  /** One for each of the `sides`. */
  withScores(scores: readonly number[], sides: readonly (readonly Seat[])[]): string {
    return this.t(m.scores({ sides: sides.map((side) => ({ people: this.people(side), score: scores[side[0]] })) }));
  }
}
