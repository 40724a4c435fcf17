import type { Seat } from '../../games/game.ts';
import type { Comparison, Contender, Contrast } from '../parts/contrast.ts';
import {
  afterEach,
  canPlay,
  contrastIf,
  howOften,
  moreStuck,
  NOTABLE,
  roughly,
  worthOfATurn,
} from '../parts/contrast.ts';

/** What a round won instead of lost is worth, as a share of a round's swing. */
const ROUND = 0.3;

const ourSide = ({ seat, partners, names }: Comparison): string =>
  partners.length > 0 ? `${names.whose(seat)} side` : names.mid(seat);

function finishing({ better, other }: Comparison): Contrast[] {
  const reaches = ({ forecast }: Contender): boolean => forecast.reaches > 0.95;
  const text = `${better.name} reaches the target and wins the match at once, which ${other.name} does not`;
  return contrastIf(reaches(better) && !reaches(other), 'target', Number.POSITIVE_INFINITY, text);
}

function scoring(comparison: Comparison): Contrast[] {
  const { better, other, seat, opponents, partners, swing, lowWins } = comparison;
  const [ours, theirs] = [better.forecast, other.forecast];
  const least = swing / 40;
  const nextTurn = (each: Seat, sign: number, unit: string): Contrast[] => {
    const [after, otherwise] = [ours.next[each], theirs.next[each]];
    const gain = sign * (after.points - otherwise.points);
    const differs =
      gain >= least &&
      roughly(after.points) !== roughly(otherwise.points) &&
      Math.min(after.comes, otherwise.comes) >= 0.5;
    const text = afterEach(
      comparison,
      comparison.names.does(each, lowWins ? 'net' : 'average'),
      ({ forecast }) => roughly(forecast.next[each].points),
      lowWins ? `${unit} on average` : unit,
    );
    return contrastIf(differs, `score ${each}`, gain, text);
  };
  const goesOn = ours.encore - theirs.encore;
  return [
    ...contrastIf(
      ours.now > theirs.now && Math.max(ours.ends, theirs.ends) === 0,
      'now',
      ours.now - theirs.now,
      `${better.name} scores ${roughly(ours.now)}, and ${other.name} ${theirs.now > 0 ? `only ${roughly(theirs.now)}` : 'nothing'}`,
    ),
    ...contrastIf(
      goesOn >= least && roughly(ours.encore) !== roughly(theirs.encore),
      'encore',
      goesOn,
      theirs.encore === 0
        ? `${better.name} keeps the turn, which brings ${roughly(ours.encore)} more on average`
        : afterEach(comparison, 'the same turn brings', ({ forecast }) => roughly(forecast.encore), ' more on average'),
    ),
    ...opponents.flatMap((each) => nextTurn(each, -1, ' in reply')),
    ...[seat, ...partners].flatMap((each) => nextTurn(each, 1, ' next turn')),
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
  const [ours, theirs, side] = [better.forecast, other.forecast, ourSide(comparison)];
  const wins = side === 'you' ? 'you win' : `${side} wins`;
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

function goingOut(comparison: Comparison): Contrast[] {
  const { better, other, seat, partners, opponents, swing } = comparison;
  return [seat, ...partners, ...opponents].flatMap((each) => {
    const gain = (opponents.includes(each) ? -1 : 1) * (better.forecast.out[each] - other.forecast.out[each]);
    const text = afterEach(comparison, `${comparison.names.does(each, 'get')} out`, ({ forecast }) =>
      howOften(forecast.out[each]),
    );
    // This is nearer to a result than to a reason, so it gives way to the others.
    return contrastIf(gain >= NOTABLE, 'out', (gain * ROUND * swing) / 2, text);
  });
}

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

/** Who it is that scores differently. It is told only if nothing better can be. */
function laterScores(comparison: Comparison): Contrast[] {
  const { better, other, seat, opponents, names, lowWins } = comparison;
  return [seat, ...opponents].flatMap((each) => {
    const gains = ({ forecast }: Contender): number => forecast.gains[each];
    const gain = ((each === seat) === lowWins ? -1 : 1) * (gains(better) - gains(other));
    const subject =
      comparison.partners.length > 0
        ? `${names.whose(each)} side ${lowWins ? 'pays' : 'scores'}`
        : names.does(each, lowWins ? 'pay' : 'score');
    const text = `it tells later in the round: ${afterEach(comparison, subject, (move) => roughly(gains(move)), ' on average')}`;
    return contrastIf(gain > 0 && roughly(gains(better)) !== roughly(gains(other)), 'later', gain / 1000, text);
  });
}

/** The ways in which the imagined deals went differently after two moves. `shedding` is for games that are a race to go out. */
export function searchContrasts(comparison: Comparison, shedding: boolean): Contrast[] {
  const race = shedding ? [...blocking(comparison), ...goingOut(comparison), ...pipsLeft(comparison)] : [];
  return [
    ...finishing(comparison),
    ...scoring(comparison),
    ...following(comparison),
    ...race,
    ...laterScores(comparison),
  ];
}
