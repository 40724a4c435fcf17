import { strategyOf } from '../catalogue.ts';
import type { Match } from '../match/match.ts';
import { perspectiveOf } from '../match/perspective.ts';
import { nothingToAnalyse } from '../review/grades.ts';
import { namesOf } from '../tiles/tile.ts';
import { adviceOn } from '../ui/analysis/advice.ts';
import { rankingWithReasons } from '../ui/analysis/ranking.ts';
import { presenterFor } from '../ui/games/index.ts';
import { Narrator } from '../ui/narration/narrator.ts';
import { Tracker } from '../ui/narration/tracker.ts';
import { rankingJson } from '../ui/review/review-json.ts';
import { counted, jsonText } from '../util/text.ts';
import { canDrawScreens, emit, print, printError, terminal } from './stdio.ts';

/** Analyses a position in which somebody is to move, and shows it as the flags ask. */
export async function reportOn(
  match: Match,
  position: number,
  flags: { readonly plain?: boolean; readonly json?: boolean },
): Promise<void> {
  const { seat } = match.turn(position);
  const seen = perspectiveOf(match, seat);
  const facts = { seat: seat + 1, unseen: namesOf(seen.unseen(position)).reverse() };

  const analysis = strategyOf(match.game).adviser?.analyse(match.turn(position));
  if (!analysis) {
    (flags.json ? printError : print)(nothingToAnalyse(match.game));
    return flags.json ? emit(`${jsonText({ ...facts, moves: [] })}\n`) : undefined;
  }
  const advice = adviceOn(match, position, analysis, flags.json ? undefined : terminal);
  if (flags.json) return emit(`${jsonText({ ...facts, moves: rankingJson(advice) })}\n`);
  if (canDrawScreens() && !flags.plain)
    return (await import('./full-screen.tsx')).showAnalysis(advice, `after move ${position}`);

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
