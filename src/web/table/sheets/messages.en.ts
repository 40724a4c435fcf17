import { messages } from '../../../core/language/message.ts';

export const m = messages('page.table.sheets', {
  scores: 'The score sheet',
  round: 'Round',
  total: 'Total',
  inPlay: 'in play',

  tableRules: 'At this table',

  trackerLegend: 'The bright tiles are in another hand, or not in play yet.',
  /** Beside a tile of which both are unseen. */
  twins: '×2',

  pace: 'Pace',
  sound: 'Sound',
  marks: 'Show what moves would score',
  tips: 'Tips for a newcomer',

  keys: 'Keys',
  pickKeys: 'Pick a tile',
  moveKeys: 'Pick one of its moves',
  enterKey: 'Play, draw, or go on',
});
