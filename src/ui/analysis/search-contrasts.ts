import type { Seat } from '../../games/game.ts';
import type { Comparison, Contender, Contrast } from '../games/shared/contrast.ts';
import {
  afterEach,
  canPlay,
  contrastIf,
  howOften,
  LEAST_SCORE,
  moreStuck,
  NOTABLE,
  nextScore,
  roughly,
  runningOut,
  worthOfATurn,
} from '../games/shared/contrast.ts';

/** What a round won instead of lost is worth, as a share of a round's swing. */
const ROUND = 0.3;

const ourSideWins = ({ seat, partners, names }: Comparison): string =>
  partners.length > 0 ? `${names.whose(seat)} side wins` : names.does(seat, 'win');

export function finishing({ better, other }: Comparison): Contrast[] {
  const reaches = ({ forecast }: Contender): boolean => forecast.reaches > 0.95;
  const text = `${better.name} reaches the target and wins the match at once, which ${other.name} does not`;
  return contrastIf(reaches(better) && !reaches(other), 'target', Number.POSITIVE_INFINITY, text);
}

const mostlyWith = (tile: string | null): string => (tile ? `, mostly with ${tile}` : '');

function scoring(comparison: Comparison): Contrast[] {
  const { better, other, seat, opponents, partners, swing, names } = comparison;
  const [ours, theirs] = [better.forecast, other.forecast];
  const nextTurn = (each: Seat, unit: string): Contrast[] =>
    nextScore(
      comparison,
      each,
      afterEach(comparison, names.does(each, 'average'), ({ forecast }) => roughly(forecast.next[each].points), unit),
    );
  const further = `${roughly(ours.followUp)} on average${mostlyWith(ours.scorers.followUp)}`;
  const goesOn = ours.followUp - theirs.followUp;
  return [
    ...contrastIf(
      ours.now > theirs.now && Math.max(ours.ends, theirs.ends) === 0,
      'now',
      ours.now - theirs.now,
      `${better.name} scores ${roughly(ours.now)}, and ${other.name} ${theirs.now > 0 ? `only ${roughly(theirs.now)}` : 'nothing'}`,
    ),
    ...contrastIf(
      goesOn >= swing * LEAST_SCORE && roughly(ours.followUp) !== roughly(theirs.followUp),
      'followUp',
      goesOn,
      theirs.followUp === 0
        ? `${better.name} keeps the turn, for a further ${further}`
        : `${better.name} sets up a further ${further}; ${other.name}, only ${roughly(theirs.followUp)}`,
    ),
    ...opponents.flatMap((each) => nextTurn(each, ' in reply')),
    ...nextTurn(seat, ` next turn${mostlyWith(ours.scorers.next)}`),
    ...partners.flatMap((each) => nextTurn(each, ' next turn')),
  ];
}

function following(comparison: Comparison): Contrast[] {
  const { seat, opponents, partners, names, swing } = comparison;
  const about = (each: Seat, sign: number, who: string, unit = ''): Contrast[] => {
    const gain = sign * moreStuck(comparison, each);
    const text = afterEach(comparison, `${who} can play${unit}`, (move) => canPlay(move, each));
    return contrastIf(gain >= NOTABLE, `stuck ${each}`, worthOfATurn(gain, swing), text);
  };
  return [
    ...opponents.flatMap((each) =>
      about(each, 1, each === opponents[0] ? names.mid(each) : `${names.mid(each)}, whose turn comes later,`),
    ),
    ...partners.flatMap((each) => about(each, -1, `${names.whose(seat)} partner, ${names.mid(each)},`)),
    ...about(seat, -1, names.mid(seat), ' next turn'),
  ];
}

function blocking(comparison: Comparison): Contrast[] {
  const { better, other, swing } = comparison;
  const [ours, theirs, wins] = [better.forecast, other.forecast, ourSideWins(comparison)];
  const blocksAtOnce = ({ forecast }: Contender): boolean =>
    forecast.ends > 0.95 && forecast.blocksWon + forecast.blocksLost > 0.95;
  const gain = better.winChance - other.winChance;
  if (blocksAtOnce(better) !== blocksAtOnce(other)) {
    const [blocker, open] = blocksAtOnce(better) ? [better, other] : [other, better];
    const text = `${blocker.name} blocks the round, and ${wins} it ${howOften(blocker.winChance)}; after ${open.name}, ${howOften(open.winChance)}`;
    return contrastIf(gain >= NOTABLE, 'block', swing, text);
  }
  const [won, spared] = [ours.blocksWon - theirs.blocksWon, theirs.blocksLost - ours.blocksLost];
  return [
    ...contrastIf(
      won >= NOTABLE,
      'block',
      won * ROUND * swing,
      afterEach(comparison, `the round ends in a block that ${wins}`, ({ forecast }) => howOften(forecast.blocksWon)),
    ),
    ...contrastIf(
      spared >= NOTABLE,
      'block',
      spared * ROUND * swing,
      `${other.name} leads to a losing block ${howOften(theirs.blocksLost)}; ${better.name}, ${howOften(ours.blocksLost)}`,
    ),
  ];
}

/** This is nearer to a result than to a reason, so it gives way to the others. */
const goingOut = (comparison: Comparison): Contrast[] =>
  runningOut(comparison, (ROUND * comparison.swing) / 2, (seat) => `${comparison.names.does(seat, 'get')} out`);

function pipsLeft(comparison: Comparison): Contrast[] {
  const { better, other, seat } = comparison;
  const fewer = other.forecast.pipsLeft - better.forecast.pipsLeft;
  const text = afterEach(
    comparison,
    `${comparison.names.does(seat, 'end')} the round holding`,
    ({ forecast }) => roughly(forecast.pipsLeft),
    ' pips on average',
  );
  return contrastIf(fewer >= 1.5, 'pips left', fewer / 10, text);
}

/** The ways in which the imagined deals went differently after two moves. `shedding` is for games that are a race to go out. */
export function searchContrasts(comparison: Comparison, shedding: boolean): Contrast[] {
  const race = shedding ? [...blocking(comparison), ...goingOut(comparison), ...pipsLeft(comparison)] : [];
  return [...scoring(comparison), ...following(comparison), ...race];
}
