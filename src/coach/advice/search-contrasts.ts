import type { Comparison, Contender, Contrast } from '../../games/shared/contrast.ts';
import {
  contrastIf,
  howOften,
  LEAST_SCORE,
  NOTABLE,
  nextScore,
  roughly,
  runningOut,
} from '../../games/shared/contrast.ts';

/** What a round won instead of lost is worth, as a share of a round's swing. */
const ROUND = 0.3;

/** Where the better move ends the match as its winner, nothing else need be said. */
export function finishing({ better, other }: Comparison): string | null {
  return better.forecast.reaches === 1 && better.forecast.matchWon === 1 && other.forecast.reaches === 0
    ? `${better.name} reaches the target and wins the match at once, which ${other.name} does not`
    : null;
}

/** Near the target, the match may hang on something other than the round's own figures. */
export function decidingTheMatch({ better, other, seat, names }: Comparison): string | null {
  const [ours, theirs] = [better.forecast, other.forecast];
  const side = `${names.whose(seat)} side`;
  if (ours.matchWon - theirs.matchWon >= NOTABLE)
    return `after ${better.name}, this round wins ${side} the match ${howOften(ours.matchWon)}; after ${other.name}, ${howOften(theirs.matchWon)}`;
  return theirs.matchLost - ours.matchLost >= NOTABLE
    ? `after ${other.name}, this round loses ${side} the match ${howOften(theirs.matchLost)}; after ${better.name}, ${howOften(ours.matchLost)}`
    : null;
}

function scoringNow({ better, other, swing }: Comparison): Contrast[] {
  const [ours, theirs] = [better.forecast, other.forecast];
  const [more, less] = [roughly(ours.followUp), roughly(theirs.followUp)];
  const goesOn = ours.followUp - theirs.followUp;
  return [
    ...contrastIf(
      ours.now > theirs.now && Math.max(ours.ends, theirs.ends) === 0,
      'now',
      ours.now - theirs.now,
      `${better.name} scores ${roughly(ours.now)}, and ${other.name} scores ${theirs.now > 0 ? roughly(theirs.now) : 'nothing'}`,
    ),
    ...contrastIf(
      goesOn >= swing * LEAST_SCORE && more !== less,
      'followUp',
      goesOn,
      `after ${better.name}, the rest of this turn scores ${more} on average; after ${other.name}, ${less}`,
    ),
  ];
}

function scoringNext(comparison: Comparison): Contrast[] {
  const { better, other, seat, opponents, partners, names } = comparison;
  return [...opponents, seat, ...partners].flatMap((each) => {
    const [after, otherwise] = [better, other].map(({ forecast }) => roughly(forecast.next[each].points));
    const scorer = each === seat && better.forecast.scorers.next;
    return nextScore(
      comparison,
      each,
      scorer
        ? `after ${better.name}, ${names.whose(each)} next turn scores ${after} on average, mostly with ${scorer}; after ${other.name}, ${otherwise}`
        : `after ${better.name}, ${names.whose(each)} next turn scores ${after} on average; after ${other.name}, ${otherwise}`,
    );
  });
}

function following({ better, other, seat, opponents, partners, names, swing }: Comparison): Contrast[] {
  return [...opponents, ...partners, seat].flatMap((each) => {
    const [after, otherwise] = [better.forecast.next[each], other.forecast.next[each]];
    const gain = (opponents.includes(each) ? 1 : -1) * (after.stuck - otherwise.stuck);
    return contrastIf(
      gain >= NOTABLE && Math.min(after.comes, otherwise.comes) >= 0.5,
      `stuck ${each}`,
      // A small difference seldom decides anything.
      (gain - 0.1) * swing * 0.45,
      `after ${better.name}, ${names.mid(each)} can play next turn ${howOften(1 - after.stuck)}; after ${other.name}, ${howOften(1 - otherwise.stuck)}`,
    );
  });
}

function blocking({ better, other, seat, names, swing }: Comparison): Contrast[] {
  const [ours, theirs] = [better.forecast, other.forecast];
  const blocksAtOnce = ({ forecast }: Contender): boolean =>
    forecast.ends === 1 && forecast.blocksWon + forecast.blocksLost > 0.999;
  if (blocksAtOnce(better) !== blocksAtOnce(other)) {
    const [blocker, open] = blocksAtOnce(better) ? [better, other] : [other, better];
    const text = `${blocker.name} blocks the round, and it goes ${names.whose(seat)} way ${howOften(blocker.winChance)}; after ${open.name}, ${howOften(open.winChance)}`;
    return contrastIf(better.winChance - other.winChance >= NOTABLE, 'block', swing, text);
  }
  const [won, spared] = [ours.blocksWon - theirs.blocksWon, theirs.blocksLost - ours.blocksLost];
  return [
    ...contrastIf(
      won >= NOTABLE,
      'block',
      won * ROUND * swing,
      `${better.name} leads to a winning block ${howOften(ours.blocksWon)}; ${other.name}, ${howOften(theirs.blocksWon)}`,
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
const goingOut = (comparison: Comparison): Contrast[] => runningOut(comparison, (ROUND * comparison.swing) / 2);

function pipsLeft({ better, other, seat, names }: Comparison): Contrast[] {
  const [fewer, more] = [better.forecast.pipsLeft, other.forecast.pipsLeft];
  const text = `after ${better.name}, the round ends with ${roughly(fewer)} pips in ${names.whose(seat)} hand on average; after ${other.name}, ${roughly(more)}`;
  return contrastIf(more - fewer >= 1.5, 'pips left', (more - fewer) / 10, text);
}

/** The ways in which the imagined deals went differently after two moves. `shedding` is for games that are a race to go out. */
export function searchContrasts(comparison: Comparison, shedding: boolean): Contrast[] {
  const race = shedding ? [...blocking(comparison), ...goingOut(comparison), ...pipsLeft(comparison)] : [];
  return [...scoringNow(comparison), ...scoringNext(comparison), ...following(comparison), ...race];
}
