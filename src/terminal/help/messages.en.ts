import { listed } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';

export const m = messages('help', {
  title: ({ game }: { game: string }) => `${game}: help`,
  fullRulesFollow: 'The full rules, with examples, follow.',
  options: 'Options',
  moves: 'Moves in line mode and in records',
  notation: ({ moves }: { moves: readonly string[] }) => listed(moves, 'or'),
  houseRules: ({ name }: { name: string }) => `House rules, ${name}`,
  gameAsUsual: ({ game }: { game: string }) => `${game} as usual`,
});
