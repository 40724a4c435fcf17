import { listed } from '../core/language/english.ts';
import { messages } from '../core/language/message.ts';

export const m = messages('helpWords', {
  languageFlag: ({ ids }: { ids: readonly string[] }) => `the language: ${listed(ids, 'or')}`,
  /** One of commander's headings. */
  heading: ({ title }: { title: string }) => title,
  /** What stands for a value in a usage line, as `game` does in `<game>`. */
  placeholder: ({ word }: { word: string }) => word,
});
