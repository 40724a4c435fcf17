import { COLOUR_CODES, SIMPLE } from './simple-text.ts';

const { Segmenter } = globalThis.Intl;

/** Ink splits every line of every frame into graphemes, which is slow in Node 20 and needless for simple text. */
export class QuickSegmenter {
  private real: Intl.Segmenter | undefined;

  segment(input: string): Iterable<{ segment: string; index: number }> {
    if (SIMPLE.test(input.replace(COLOUR_CODES, '')))
      return input.split('').map((segment, index) => ({ segment, index }));
    this.real ??= new Segmenter();
    return this.real.segment(input);
  }
}

export { QuickSegmenter as 'Intl.Segmenter' };
