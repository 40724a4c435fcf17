import { agree, everyone, listed, them } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';
import { theyScore } from '../chain/words.en.ts';

type Pair = { people: readonly Person[] };
type Hands = { hands: readonly { who: Person; pips: number }[] };
/** As in `18 + 100 = 118`. */
type Sum = { sum: string };

const held = ({ hands }: Hands): string => listed(hands.map(({ who, pips }) => `${them(who)} ${pips}`));

export const m = messages('partner.words', {
  // The styles, by their ids.
  latin: 'Latin',
  spanish: 'Spanish',
  'puerto-rican': 'Puerto Rican',
  quinientos: 'Quinientos',
  dominican: 'Dominican',
  cuban: 'Cuban',
  jamaican: 'Jamaican',

  blocked: ({ open }: { open: readonly number[] }) => `Blocked: nobody can match ${listed(open, 'or')}.`,
  lighterPairWins: 'The lighter pair wins.',
  lightestHandWins: 'The lightest hand wins.',
  lightest: (hands: Hands) => `Lightest: ${held(hands)}.`,
  blockerCompares: 'The blocker compares with the next seat.',
  compared: (hands: Hands) => `Their pips: ${held(hands)}. The lighter wins, or the blocker if level.`,

  tied: ({ prize }: { prize: number }) =>
    `It is a tie, so nobody scores${prize ? `, and the prize of ${prize} is lost` : ''}.`,
  backToNought: ({ people }: Pair) =>
    `${everyone(people)} ${agree(people, 'win', 'wins')} the round from nought, so both pairs go back to nought.`,
  sixLove: ({ people, target }: Pair & { target: number }) =>
    `${theyScore(people)} 1. ${target === 6 ? 'Six-love!' : `${target} to love!`}`,
  scoresAllHands: ({ people, sum }: Pair & Sum) => `${theyScore(people)} the pips in all four hands: ${sum}.`,
  chuchazoAdds: ({ sum }: Sum) => `Chuchazo! The last tile was 0-0: ${sum}.`,
  capicuaAdds: ({ sum }: Sum) => `Capicúa! The last tile fitted both ends: ${sum}.`,
  prizeAdds: ({ round, sum }: Sum & { round: number }) => `The prize for round ${round}: ${sum}.`,
  hadPassBonuses: ({ people, points }: Pair & { points: number }) =>
    `${everyone(people)} also had ${points} in pass bonuses.`,

  chuchazo: 'Chuchazo!',
  capicua: 'Capicúa!',
  roundBlocked: 'The round is blocked!',
  openingPass: ({ people, points }: Pair & { points: number }) => `Opening pass! ${theyScore(people)} ${points}.`,
  passBonus: ({ people, points }: Pair & { points: number }) => `Pass bonus! ${theyScore(people)} ${points}.`,
  prizeAtStake: ({ prize }: { prize: number }) => `This round's prize is ${prize}.`,
  tipPlaying: "A tile marked ▲ fits. Play your long numbers, and leave your partner's open.",
});
