import { opponentOf } from '../games/game.ts';
import { charge, type KargulPlay, type KargulState, postFor } from '../games/kargul/rules.ts';
import { mover } from '../games/rounds.ts';
import { listed } from '../util/text.ts';
import type { Wording } from './theme.ts';

/** As in "you pay 2 and Ann pays 5". The table and the coach both say it so. */
export function bill(table: KargulState, play: KargulPlay, names: Pick<Wording['names'], 'does'>): string {
  const post = postFor(table, play);
  const payers = [mover(table), opponentOf(mover(table))].filter((payer) => charge(post, payer) > 0);
  return listed(payers.map((payer) => `${names.does(payer, 'pay')} ${charge(post, payer)}`)) || 'nobody pays';
}
