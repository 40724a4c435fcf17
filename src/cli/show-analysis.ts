import { Narrator } from '../client/words/narrator.ts';
import { adviceOn } from '../coach/advice/advice.ts';
import { nothingToAnalyse } from '../coach/review/grades.ts';
import type { Match } from '../core/match/match.ts';
import { perspectiveOf } from '../core/match/perspective.ts';
import { namesOf } from '../core/tiles/tile.ts';
import { jsonText } from '../core/util/text.ts';
import { presenterFor } from '../games/presenters.ts';
import { strategyOf } from '../games/strategies.ts';
import { rankingWithReasons } from '../terminal/analysis/ranking.ts';
import { rankingJson } from '../terminal/review/review-json.ts';
import { Tracker } from '../terminal/table-page/tracker.ts';
import { m } from './messages.en.ts';
import { canDrawScreens, emit, print, printError, terminal } from './stdio.ts';

/** Analyses a position in which somebody is to move, and shows it as the flags ask. */
export async function reportOn(
  match: Match,
  position: number,
  flags: { readonly plain?: boolean; readonly json?: boolean },
): Promise<void> {
  const { t } = terminal;
  const { seat } = match.turn(position);
  const seen = perspectiveOf(match, seat);
  const facts = { seat: seat + 1, unseen: namesOf(seen.unseen(position)).reverse() };

  const analysis = strategyOf(match.game).adviser?.analyse(match.turn(position));
  if (!analysis) {
    (flags.json ? printError : print)(nothingToAnalyse(t, match.game));
    return flags.json ? emit(`${jsonText({ ...facts, moves: [] })}\n`) : undefined;
  }
  const advice = adviceOn(match, position, analysis, flags.json ? undefined : terminal);
  if (flags.json) return emit(`${jsonText({ ...facts, moves: rankingJson(advice) })}\n`);
  if (canDrawScreens() && !flags.plain)
    return (await import('./full-screen.tsx')).showAnalysis(advice, t(m.afterMove({ position })));

  const narrator = new Narrator(seen, terminal);
  const { names } = narrator;
  print([
    t(m.analysisHeading({ game: match.game.name, position, turn: narrator.turnOf(seat) })),
    ...presenterFor(match.game).describe(seen.view(position), names),
    ...new Tracker(seen, names, position).inWords(),
    '',
    ...rankingWithReasons(advice),
  ]);
}
