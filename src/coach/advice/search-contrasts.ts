import type { Message } from '../../core/language/message.ts';
import type { Comparison, Contender, Contrast } from '../../games/shared/contrast.ts';
import { contrastIf, LEAST_SCORE, NOTABLE, nextScore, roughly, runningOut } from '../../games/shared/contrast.ts';
import { m } from './messages.en.ts';

/** What a round won instead of lost is worth, as a share of a round's swing. */
const ROUND = 0.3;

const named = (better: Contender, other: Contender) => ({ better: better.name, other: other.name });

/** Where the better move ends the match as its winner, nothing else need be said. */
export function finishing({ better, other }: Comparison): Message | null {
  return better.forecast.reaches === 1 && better.forecast.matchWon === 1 && other.forecast.reaches === 0
    ? m.winsAtOnce(named(better, other))
    : null;
}

/** Near the target, the match may hang on something other than the round's own figures. */
export function decidingTheMatch({ better, other, seat, names }: Comparison): Message | null {
  const [ours, theirs] = [better.forecast, other.forecast];
  const facts = { ...named(better, other), who: names.person(seat) };
  if (ours.matchWon - theirs.matchWon >= NOTABLE)
    return m.winsTheMatch({ ...facts, after: ours.matchWon, otherwise: theirs.matchWon });
  return theirs.matchLost - ours.matchLost >= NOTABLE
    ? m.losesTheMatch({ ...facts, after: ours.matchLost, otherwise: theirs.matchLost })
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
      m.scoresNow({
        ...named(better, other),
        after: roughly(ours.now),
        otherwise: theirs.now > 0 ? roughly(theirs.now) : null,
      }),
    ),
    ...contrastIf(
      goesOn >= swing * LEAST_SCORE && more !== less,
      'followUp',
      goesOn,
      m.restOfTurn({ ...named(better, other), after: more, otherwise: less }),
    ),
  ];
}

function scoringNext(comparison: Comparison): Contrast[] {
  const { better, other, seat, opponents, partners, names } = comparison;
  return [...opponents, seat, ...partners].flatMap((each) => {
    const [after, otherwise] = [better, other].map(({ forecast }) => roughly(forecast.next[each].points));
    const tile = each === seat ? better.forecast.scorers.next : null;
    const text = m.nextTurn({ ...named(better, other), who: names.person(each), after, otherwise, tile });
    return nextScore(comparison, each, text);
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
      m.canPlay({
        ...named(better, other),
        who: names.person(each),
        after: 1 - after.stuck,
        otherwise: 1 - otherwise.stuck,
      }),
    );
  });
}

function blocking({ better, other, seat, names, swing }: Comparison): Contrast[] {
  const [ours, theirs] = [better.forecast, other.forecast];
  const blocksAtOnce = ({ forecast }: Contender): boolean =>
    forecast.ends === 1 && forecast.blocksWon + forecast.blocksLost > 0.999;
  if (blocksAtOnce(better) !== blocksAtOnce(other)) {
    const [blocker, open] = blocksAtOnce(better) ? [better, other] : [other, better];
    const text = m.blocksAtOnce({
      blocker: blocker.name,
      open: open.name,
      who: names.person(seat),
      after: blocker.winChance,
      otherwise: open.winChance,
    });
    return contrastIf(better.winChance - other.winChance >= NOTABLE, 'block', swing, text);
  }
  const [won, spared] = [ours.blocksWon - theirs.blocksWon, theirs.blocksLost - ours.blocksLost];
  return [
    ...contrastIf(
      won >= NOTABLE,
      'block',
      won * ROUND * swing,
      m.winningBlock({ ...named(better, other), after: ours.blocksWon, otherwise: theirs.blocksWon }),
    ),
    ...contrastIf(
      spared >= NOTABLE,
      'block',
      spared * ROUND * swing,
      m.losingBlock({ ...named(better, other), after: ours.blocksLost, otherwise: theirs.blocksLost }),
    ),
  ];
}

/** Going out is nearer to a result than to a reason, so it gives way to the others. */
const goingOut = (comparison: Comparison): Contrast[] => runningOut(comparison, (ROUND * comparison.swing) / 2);

function pipsLeft({ better, other, seat, names }: Comparison): Contrast[] {
  const [fewer, more] = [better.forecast.pipsLeft, other.forecast.pipsLeft];
  const text = m.pipsLeft({
    ...named(better, other),
    who: names.person(seat),
    after: roughly(fewer),
    otherwise: roughly(more),
  });
  return contrastIf(more - fewer >= 1.5, 'pips left', (more - fewer) / 10, text);
}

/** The ways in which the imagined deals went differently after two moves. `shedding` is for games that are a race to go out. */
export function searchContrasts(comparison: Comparison, shedding: boolean): Contrast[] {
  const race = shedding ? [...blocking(comparison), ...goingOut(comparison), ...pipsLeft(comparison)] : [];
  return [...scoringNow(comparison), ...scoringNext(comparison), ...following(comparison), ...race];
}
