import type { Message } from '../../core/language/message.ts';
import { NOBODY, wonBy } from '../chain/outcome.ts';
import { chainOpener, tilesOf } from '../chain/pad.ts';
import { m as pad } from '../shared/pad.en.ts';
import { type Choice, type Entry, gainsOf, type PadRules, type PadTable, type Scored } from '../shared/pad.ts';
import { bonusFor, openingPassOn, prizeOf } from './bonuses.ts';
import { settlementOf } from './index.ts';
import type { PartnerOptions } from './options.ts';
import { m } from './pad.en.ts';

type Table = PadTable<PartnerOptions>;

interface Bonus {
  readonly id: string;
  readonly kind: Entry['kind'];
  readonly points: number;
  readonly label: Message;
}

/** Those that the options have on. */
function bonusesIn(options: PartnerOptions): Bonus[] {
  const all = [
    ['capicua', 'round', options.capicua],
    ['chuchazo', 'round', options.chuchazo],
    ['pass', 'play', options.passBonus],
    ['openingPassOnDouble', 'play', openingPassOn(options, true)],
    ['openingPass', 'play', openingPassOn(options, false)],
  ] as const;
  return all
    .filter(([, , points]) => points > 0 && options.scoring === 'pips')
    .map(([id, kind, points]) => ({ id, kind, points, label: m[id]({ points }) }));
}

function bonusChoice(options: PartnerOptions, kind: Entry['kind']): Choice | null {
  const answers = bonusesIn(options)
    .filter((bonus) => bonus.kind === kind)
    .map(({ id, label }) => ({ value: id, label }));
  return answers.length > 0 ? { key: 'bonus', label: m.bonus, answers } : null;
}

function scorePlay(table: Table, { side = 0 }: Entry, bonus: Bonus | undefined): Scored {
  if (!bonus) return { gains: [] };
  const points = bonusFor(table, side, bonus.points);
  return { gains: gainsOf(side, points), notes: [points > 0 ? bonus.label : m.notGiven] };
}

function scoreRound(table: Table, { side, pips = 0 }: Entry, bonus: Bonus | undefined): Scored {
  const won = side === undefined ? NOBODY : wonBy(table.options, side);
  const { points, wipes, leader } = settlementOf(table, won, pips, bonus?.points ?? 0);
  const prize = side === undefined ? 0 : prizeOf(table);
  const notes = [bonus?.label, prize > 0 ? m.prize({ points: prize }) : undefined, wipes ? m.backToNought : undefined];
  return { gains: gainsOf(side, points), wipes, leader, notes: notes.filter((note) => note !== undefined) };
}

export const partnerPad: PadRules<PartnerOptions> = {
  options: 'target rounds scoring count capicua chuchazo prizes passBonus openingPass opening blocked set'.split(' '),
  plays: (options) => bonusChoice(options, 'play'),

  form({ options }) {
    const winner = { who: pad.whoWon, nobody: pad.tie, note: m[options.blocked] };
    if (options.scoring !== 'pips') return winner;
    const lastTile = bonusChoice(options, 'round');
    return {
      ...winner,
      choices: lastTile ? [{ ...lastTile, isOptional: true }] : [],
      figures: [{ key: 'pips', label: options.count === 'all' ? m.allHands : pad.otherHands }],
      tiles: tilesOf(options),
    };
  },

  score(table, entry) {
    const bonus = bonusesIn(table.options).find(({ id }) => id === entry.bonus);
    return (entry.kind === 'play' ? scorePlay : scoreRound)(table, entry, bonus);
  },

  opener: chainOpener,
  stake: (table) => (prizeOf(table) > 0 ? m.prize({ points: prizeOf(table) }) : undefined),
};
