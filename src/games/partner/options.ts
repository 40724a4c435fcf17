import type { Option } from '../../core/game/options.ts';
import {
  handOption,
  matchLength,
  playersOption,
  roundsOption,
  targetOption,
  usually,
} from '../../core/game/options.ts';
import type { Message } from '../../core/language/message.ts';
import { UsageError } from '../../core/util/errors.ts';
import { m as chain } from '../chain/messages.en.ts';
import type { With } from '../chain/options.ts';
import { checked, firstOption, openingOption, setFor, setOption } from '../chain/options.ts';
import { m } from './messages.en.ts';

const STYLE_NAMES = ['latin', 'spanish', 'puerto-rican', 'quinientos', 'dominican', 'cuban', 'jamaican'] as const;

export type PartnerOptions = With<'set' | 'opening'> & {
  readonly style: (typeof STYLE_NAMES)[number];
  readonly count: 'opponents' | 'all';
  readonly blocked: 'side' | 'hand' | 'blocker';
  readonly capicua: number;
  readonly chuchazo: number;
  readonly prizes: boolean;
  readonly passBonus: number;
  readonly openingPass: number;
  readonly scoring: 'pips' | 'games' | 'six-love';
};

/** The defaults that a style sets. Its `target` is the one for scoring by pips. */
type Style = Required<Omit<PartnerOptions, 'players' | 'style' | 'rounds' | 'first'>>;

const LATIN: Style = {
  target: 100,
  set: 6,
  hand: 7,
  opening: 'rotate',
  count: 'opponents',
  blocked: 'side',
  capicua: 0,
  chuchazo: 0,
  prizes: false,
  passBonus: 0,
  openingPass: 0,
  scoring: 'pips',
};

const STYLES: Readonly<Record<PartnerOptions['style'], Style>> = {
  latin: LATIN,
  spanish: { ...LATIN, target: 300, count: 'all' },
  'puerto-rican': { ...LATIN, target: 200, opening: 'winner', count: 'all' },
  quinientos: { ...LATIN, target: 500, opening: 'winner', count: 'all', capicua: 100, chuchazo: 100, prizes: true },
  dominican: { ...LATIN, target: 200, opening: 'winner', count: 'all', blocked: 'blocker', capicua: 25, passBonus: 25 },
  cuban: { ...LATIN, set: 9, hand: 10, opening: 'winner', blocked: 'hand' },
  jamaican: { ...LATIN, opening: 'winner', blocked: 'hand', scoring: 'six-love' },
};

/** For the winners of the first round, the second, and so on. */
export const PRIZES = [100, 75, 50, 25];

const GAMES_TO_WIN = 6;
/** With fewer tiles the opener nearly always wins, and a rotating opening then wipes out every run. */
const SIX_LOVE_HAND = 4;

/** An option's default in words, from the styles themselves. */
function byStyle(key: keyof Style): Message {
  const others = STYLE_NAMES.filter((name) => STYLES[name][key] !== LATIN[key]);
  const values = [...new Set(others.map((name) => STYLES[name][key]))];
  return m.byStyle({
    usual: LATIN[key],
    others: values.map((value) => ({ value, styles: others.filter((name) => STYLES[name][key] === value) })),
  });
}

const bonusOption = (key: 'capicua' | 'chuchazo' | 'passBonus' | 'openingPass', help: Message): Option => ({
  key,
  kind: 'number',
  min: 0,
  max: 1000,
  step: 5,
  help,
  usual: byStyle(key),
});

export const PARTNER_OPTIONS: readonly Option[] = [
  playersOption(4, 4, 4),
  {
    key: 'style',
    kind: 'choice',
    choices: STYLE_NAMES,
    help: m.styleHelp,
    usual: usually('latin'),
  },
  targetOption(m.usualTarget({ byStyle: byStyle('target'), games: GAMES_TO_WIN }), 1),
  roundsOption(chain.toTheTarget),
  setOption(byStyle('set')),
  handOption(22, byStyle('hand')),
  openingOption(byStyle('opening')),
  firstOption(4),
  {
    key: 'count',
    kind: 'choice',
    choices: ['opponents', 'all'],
    help: m.countHelp,
    usual: byStyle('count'),
  },
  {
    key: 'blocked',
    kind: 'choice',
    choices: ['side', 'hand', 'blocker'],
    help: m.blockedHelp,
    usual: byStyle('blocked'),
  },
  bonusOption('capicua', m.capicuaHelp),
  bonusOption('chuchazo', m.chuchazoHelp),
  {
    key: 'prizes',
    kind: 'switch',
    help: m.prizesHelp({ prizes: PRIZES }),
    usual: byStyle('prizes'),
  },
  bonusOption('passBonus', m.passBonusHelp),
  bonusOption('openingPass', m.openingPassHelp),
  {
    key: 'scoring',
    kind: 'choice',
    choices: ['pips', 'games', 'six-love'],
    help: m.scoringHelp,
    usual: byStyle('scoring'),
  },
];

export function settlePartner(given: Partial<PartnerOptions>): PartnerOptions {
  const { style = 'latin', first } = given;
  const usual = STYLES[style];
  const {
    hand = usual.hand,
    set = setFor(4 * hand, usual.set),
    opening = usual.opening,
    scoring = usual.scoring,
  } = given;
  const { count = usual.count, blocked = usual.blocked, capicua = usual.capicua, passBonus = usual.passBonus } = given;
  const { chuchazo = usual.chuchazo, prizes = usual.prizes, openingPass = usual.openingPass } = given;
  const length = matchLength(given, scoring === 'pips' ? usual.target : GAMES_TO_WIN);
  if (scoring === 'six-love' && (length.target ?? 0) > GAMES_TO_WIN) {
    throw new UsageError(m.sixLoveTooLong({ most: GAMES_TO_WIN }));
  }
  if (scoring === 'six-love' && opening === 'rotate' && length.rounds === undefined && hand < SIX_LOVE_HAND) {
    throw new UsageError(m.sixLoveMayNotEnd({ hand: SIX_LOVE_HAND }));
  }
  return checked({
    players: 4,
    style,
    ...length,
    set,
    hand,
    opening,
    first,
    count,
    blocked,
    capicua,
    chuchazo,
    prizes,
    passBonus,
    openingPass,
    scoring,
  });
}
