import { listed } from '../core/language/english.ts';
import { messages } from '../core/language/message.ts';

export const m = messages('language', {
  setting: 'Language',
  settingHelp: 'At a table, the / key changes it too.',
  chosen: 'The language is now English.',
  whichLanguage: ({ ids }: { ids: readonly string[] }) =>
    `Sorry: type ${listed(
      ids.map((id) => `"lang ${id}"`),
      'or',
    )}.`,
});
