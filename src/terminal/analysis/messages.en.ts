import type { Unit } from '../../core/game/game.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';

export const m = messages('analysis', {
  movesTip: 'moves',
  listTip: 'list them',
  unseenTip: 'unseen',
  roundTip: 'the round',
  bestPlayTip: 'best play',
  stepTip: 'step',

  layoutTitle: 'Every tile on the table',

  hint: 'Hint.',
  /** These two go before a line of moves, each with its figures. */
  figures: ({ unit }: { unit: Unit }) => `This round's win chance, ${unit}s:`,
  figuresShort: ({ unit }: { unit: Unit }) => `This round (win, ${unit}s):`,

  bestLine: ({ steps }: { steps: readonly { who: Person; move: string }[] }) =>
    `Best play: ${steps.map(({ who, move }) => `${who.name} ${move}`).join('; ')}.`,
  roundOver: 'The round is over.',
});
