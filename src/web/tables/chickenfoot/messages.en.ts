import { messages } from '../../../core/language/message.ts';

export const m = messages('chickenfoot.page', {
  engineNeeds: ({ needs }: { needs: number }) => `The engine needs ${needs} more`,
  footNeeds: ({ needs }: { needs: number }) => `The foot needs ${needs} more`,
});
