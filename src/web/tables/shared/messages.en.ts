import { messages } from '../../../core/language/message.ts';

export const m = messages('shared.page', {
  knock: 'Knock',
  draw: 'Draw a tile',
  nothingFits: 'Nothing fits',
  rowStart: 'The row starts here.',
});
