import { didYouMean } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';

const unknownSetting = (typed: string): string => `the setting ${typed} is unknown; there are only seed and options.`;

/** Only programs are told these, and always in English. */
export const m = messages('library', {
  level: 'the level',
  seat: 'a seat',
  foreignMatch: 'a match must come from createMatch or openRecord.',
  wrongSeed: ({ typed }: { typed: string }) => `a seed must be text or a number, not ${typed}.`,
  wrongSettings: ({ typed }: { typed: string }) =>
    `the settings must be an object, as in { seed: '42', options: {} }, not ${typed}.`,
  unknownSetting: ({ typed, meant }: { typed: string; meant: string | null }) =>
    `${unknownSetting(typed)}${didYouMean(meant)}`,
  misplacedOption: ({ typed, key }: { typed: string; key: string }) =>
    `${unknownSetting(typed)} An option goes inside options, as in { options: { ${key}: … } }.`,
  wrongOptions: ({ typed }: { typed: string }) => `options must be a plain object, not ${typed}.`,
});
