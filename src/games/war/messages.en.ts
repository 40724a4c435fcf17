import { messages } from '../../core/language/message.ts';

export const m = messages('war', {
  name: 'War',
  blurb: 'Turn card tiles; the higher takes both. Pure luck.',
});
