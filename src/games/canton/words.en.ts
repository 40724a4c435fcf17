import type { End } from '../../core/game/notation.ts';
import { agree, counted, listed } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';

type Meld = { tile: string; taken: readonly string[]; points: number };

const deals = (dealer: Person): string => `${dealer.name} ${agree(dealer, 'deal and lead', 'deals and leads')}.`;

export const m = messages('canton.words', {
  firstOpening: ({ cuts, dealer }: { cuts: readonly { who: Person; tile: string }[]; dealer: Person }) =>
    `The cut: ${cuts.map(({ who, tile }) => `${who.name} ${tile}`).join(', ')}. ${deals(dealer)}`,
  laterOpening: ({ round, dealer }: { round: number; dealer: Person }) => `Round ${round}. ${deals(dealer)}`,

  /** These three are deeds, which follow a player's name. `end` is null where the row was empty. */
  discardedAndDrew: ({ tile, end, drawn }: { who: Person; tile: string; end: End | null; drawn: string }) =>
    `discarded ${tile}${end ? ` on the ${end}` : ''} and drew ${drawn}`,
  melded: ({ tile, taken, points, drawn }: Meld & { who: Person; drawn: string | null }) =>
    `melded ${tile} with ${listed(taken)} for ${points}${drawn ? ` and drew ${drawn}` : ''}`,
  meldedBriefly: ({ tile, taken, points }: Meld) => `${[tile, ...taken].join('+')}=${points}`,

  rowAndBoneyard: ({ row, boneyard }: { row: readonly string[]; boneyard: number }) =>
    `Row, left to right: ${row.join(', ') || 'empty'}. Boneyard: ${counted(boneyard, 'tile')}.`,
  takes: ({ taken, sum }: { taken: readonly string[]; sum: string }) => `takes ${listed(taken)}: ${sum}`,

  meldsMade: ({ players }: { players: readonly { who: Person; melds: number; points: number }[] }) =>
    `Melds: ${players.map(({ who, melds, points }) => `${who.name} ${melds > 0 ? `${points} from ${counted(melds, 'meld')}` : 'none'}`).join(', ')}.`,
  targetReached: 'The target was reached in mid-round, so the tiles in hand score nothing.',
  /** `hands` has the pips of each other hand. */
  dominoed: ({ who, hands, points }: { who: Person; hands: readonly number[]; points: number }) =>
    `${who.name} dominoed (ran out of tiles) and scored the pips in the other ${hands.length > 1 ? `hands: ${hands.join(' + ')} = ` : 'hand: '}${points}.`,

  coachWaiting: 'To meld is to take 1 end tile for a total of 12, or 2 for 10, 20 or 30.',
  coachEmptyRow: 'You score by making pips total 12, 10, 20 or 30. First, discard to the row.',
  coachPair: 'The pips on your tile and the ▲ tile total 12. Take it, score, and go again.',
  coachTriplet: 'Your tile and the ▲ tiles total 10, 20 or 30. Take them, score, and go again.',
  coachTileMelds: 'This tile can meld: pick that with ↑. A discard scores nothing.',
  coachOtherTileMelds: 'You can meld with another tile: look for it with ←→. A discard scores nothing.',
  coachNoDraws: 'No more draws. Whoever runs out first scores the pips in the other hands.',
  coachDiscard: 'No tile makes 12 with an end, or 10, 20 or 30 with two. Discard to an end.',

  cut: 'The cut: the heaviest tile deals',
  boneyard: ({ tiles }: { tiles: number }) => `Boneyard ${tiles}`,
  dealer: 'dealer',
  melds: ({ totals, isDealer }: { totals: readonly number[]; isDealer: boolean }) =>
    `${isDealer ? 'dealer, ' : ''}melds ${totals.join(' ')}`,
});
