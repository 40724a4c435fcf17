import { messages } from '../../core/language/message.ts';

export const m = messages('page.board', {
  zoomIn: 'Zoom in',
  showAll: 'Show the whole table',
});
