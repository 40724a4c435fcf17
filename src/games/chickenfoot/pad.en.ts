import { messages } from '../../core/language/message.ts';

export const m = messages('chickenfoot.pad', {
  doubleBlank: ({ points }: { points: number }) => `The double blank counts ${points}.`,
});
