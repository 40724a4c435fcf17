import { counted } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import { capitalised, grouped } from '../../core/util/text.ts';
import { fieldName } from '../words/fields.en.ts';

type Help = { help: string };

export const m = messages('menu.set-up', {
  title: ({ game, blurb }: { game: string; blurb: string }) => `${game}: ${blurb}`,
  /** A length that is not set is 0. */
  startMatch: ({ target, rounds }: { target: number; rounds: number }) =>
    `start a match ${[target && `to ${grouped(target)}`, rounds && `of ${counted(rounds, 'round')}`].filter(Boolean).join(', or ')}`,
  startShort: ({ rounds }: { rounds: number }) => `a short one, of ${counted(rounds, 'round')}`,
  sameFromAShell: 'The same match from a shell:',
  guestsNeedYou: 'with guests you need a seat yourself; to serve a table without one, use dominoes host.',
  startTip: 'start',
  defaultTip: 'default',

  aboutWithDetails: ({ help, details }: Help & { details: readonly { key: string; value: string }[] }) =>
    `${capitalised(help)}: ${details.map(({ key, value }) => `${fieldName(key)} ${value}`).join(', ')}.`,
  humansHelp: 'people sharing this keyboard; bots fill the other seats',
  botsHelp: 'how well the bots play; none of them sees your tiles',
  guestsHelp: 'friends who join from their own phones or computers',
  joinByHelp: 'with browser, each guest gets a link to tap as well as a line of ssh',
  moreRulesHelp: ({ key }: { key: string }) => `Enter shows each rule that the ${fieldName(key)} sets`,

  name: ({ number }: { number: number }) => `Name ${number}`,
  nameHelp: 'Enter changes this name. Those of your last match together are remembered',
  nameNote: ({ usual }: { usual: string }) => `With none, you are ${usual}.`,

  saveRules: 'Save rules',
  saveRulesHelp: 'Enter saves these rules under a name, to use again',
  savedAs: ({ name }: { name: string }) => `saved as ${name}`,
  savedHelp: ({ command }: { command: string }) => `next time: ${command}, or House rules in the menu`,
  saveTitle: 'Save these rules',
  saveLabel: 'Name them:',
  saveNote: ({ longest }: { longest: number }) =>
    `Up to ${longest} characters. The rules are then in the menu, under House rules, and in --rules NAME. Older ones of this name are replaced.`,
  rulesNeedName: 'The rules need a name.',
  nameTaken: ({ name }: { name: string }) => `${name} is taken by another game's rules.`,
});
