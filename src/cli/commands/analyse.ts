import { type Command, Option } from 'commander';
import { nothingToJudge } from '../../bots/review.ts';
import { strategyOf } from '../../catalogue.ts';
import type { Seat } from '../../games/game.ts';
import { readNumber } from '../../games/options.ts';
import { dailyOf } from '../../match/daily.ts';
import { perspectiveOf } from '../../match/perspective.ts';
import { checkMayLook } from '../../store/peeking.ts';
import { namesOf } from '../../tiles/tile.ts';
import { presenterFor } from '../../ui/games/index.ts';
import { adviceOn } from '../../ui/narration/advice.ts';
import { rankingJson } from '../../ui/narration/coach-json.ts';
import { Narrator } from '../../ui/narration/narrator.ts';
import { rankingWithReasons } from '../../ui/narration/ranking.ts';
import { Tracker } from '../../ui/narration/tracker.ts';
import { Failure } from '../../util/errors.ts';
import { counted, jsonText } from '../../util/text.ts';
import { withExamples } from '../help.ts';
import type { Source, SourceFlags } from '../open-source.ts';
import { addSourceFlags, openSource } from '../open-source.ts';
import { canDrawTable, emit, print, printError, terminal } from '../stdio.ts';

interface Flags extends SourceFlags {
  readonly at?: string;
  readonly plain?: boolean;
  readonly json?: boolean;
}

/** Why the position cannot be judged, if it cannot. */
function checkPosition({ match, known }: Source, position: number): Seat {
  const seat = match.seatToMove(position);
  const earlier = 'Name an earlier position with --at.';
  if (seat === null || (known && match.ending(null, position)))
    throw new Failure(
      `the ${known ? 'round' : 'match'} is over after move ${position}, so nobody is to move. ${earlier}`,
    );
  if (known && !known.includes(seat)) {
    const last = match.steps.slice(0, position).findLastIndex((step) => known.includes(step.seat));
    const fix =
      last < 0
        ? 'Go on typing the moves until a known seat is to move.'
        : `For the last turn of a known seat, add --at ${last}.`;
    throw new Failure(`seat ${seat + 1} is to move, and its hand is unknown. ${fix}`);
  }
  return seat;
}

async function analyse(file: string | undefined, flags: Flags): Promise<void> {
  const source = await openSource(file, flags);
  const { match } = source;
  checkMayLook(match);
  if (!match.over && dailyOf(match.notes.id)?.firstTry)
    throw new Failure('that is your first try at a daily deal, which has no hints. Finish it first.');
  const position = readNumber(0, match.position, flags.at ?? match.position, 'in this match, --at');
  const seat = checkPosition(source, position);
  const seen = perspectiveOf(match, seat);
  const facts = { seat: seat + 1, unseen: namesOf(seen.unseen(position)).reverse() };

  const analysis = strategyOf(match.game).adviser?.analyse(match.turn(position));
  if (!analysis) {
    (flags.json ? printError : print)(nothingToJudge(match.game));
    return flags.json ? emit(`${jsonText({ ...facts, moves: [] })}\n`) : undefined;
  }
  const advice = adviceOn(match, position, analysis, flags.json ? undefined : terminal);
  if (flags.json) return emit(`${jsonText({ ...facts, moves: rankingJson(advice) })}\n`);
  if (canDrawTable() && !flags.plain)
    return (await import('../full-screen.tsx')).showAnalysis(advice, `after move ${position}`);

  const narrator = new Narrator(seen, terminal);
  const { names } = narrator;
  print([
    `${match.game.name}, after ${counted(position, 'move')}. ${narrator.turnOf(seat)}.`,
    ...presenterFor(match.game).describe(seen.view(position), names),
    ...new Tracker(seen, names, position).inWords(),
    '',
    ...rankingWithReasons(advice),
  ]);
}

export function addAnalyse(program: Command): void {
  const command = program
    .command('analyse')
    .alias('analyze')
    .description('rank the moves in one position')
    .option('--at <moves>', 'the position after this many moves (default: all of them)')
    .option('--plain', 'print the analysis as text')
    .addOption(new Option('--json', 'print it as JSON').conflicts('plain'))
    .action(analyse);
  withExamples(addSourceFlags(command), () => [
    ['analyse', 'where your last match stands'],
    ['analyse game.json --at 12', 'the position after 12 moves'],
    ['analyse club-night.txt', 'a round from a real table, typed as a sheet'],
  ]);
}
