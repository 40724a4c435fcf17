import { opponentOf } from '../../core/game/game.ts';
import { mover } from '../../core/game/rounds.ts';
import { listed } from '../../core/language/english.ts';
import type { Wording } from '../shared/theme.ts';
import { charge, type KargulPlay, type KargulState, postFor } from './rules.ts';

/** As in "you pay 2 and Ann pays 5". The table and the coach both say it so. */
export function bill(table: KargulState, play: KargulPlay, names: Pick<Wording['names'], 'does'>): string {
  const post = postFor(table, play);
  const payers = [mover(table), opponentOf(mover(table))].filter((payer) => charge(post, payer) > 0);
  return listed(payers.map((payer) => `${names.does(payer, 'pay')} ${charge(post, payer)}`)) || 'nobody pays';
}
