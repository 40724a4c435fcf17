import { counted } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';

export const m = messages('page.table', {
  hand: 'Your tiles',
  faceDown: 'a tile, face down',
  tileThatDoesNotFit: ({ tile }: { tile: string }) => `${tile}, cannot be played`,
  markedTile: ({ tile, mark }: { tile: string; mark: string }) => `${tile}, worth ${mark}`,
  tileCount: ({ count }: { count: number }) => counted(count, 'tile'),
  partner: 'partner',
  onTurn: 'on turn',
});
