import { messages } from '../../core/language/message.ts';

type Sizes = { size: string; needed: string };

const tooSmall = ({ size, needed }: Sizes): string => `This window is ${size}, and dominoes needs ${needed}.`;

export const m = messages('tty', {
  enlargeOrPressL: (sizes: Sizes) =>
    `${tooSmall(sizes)} Make it larger, or press l for line mode, which plays in lines of text.`,
  enlargeOrQuit: (sizes: Sizes) => `${tooSmall(sizes)} Make it larger, or press q and add --plain to play.`,
});
