import type { ReactNode } from 'react';
import { Narrator } from '../../client/words/narrator.ts';
import { m as words } from '../../client/words/table.en.ts';
import type { Advice } from '../../coach/advice/advice.ts';
import type { Game } from '../../core/game/game.ts';
import type { Message } from '../../core/language/message.ts';
import type { NameStyle } from '../../core/match/names.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import type { KeyTip } from '../../games/shared/picking.ts';
import type { Picture } from '../drawing/picture.ts';
import { wrapped } from '../drawing/picture.ts';
import { rulesText } from '../help/rules-text.ts';
import { Tracker } from '../table-page/tracker.ts';
import { drawingOf } from '../tables/drawings.ts';
import { useNavigation } from '../tty/App.tsx';
import { withoutTargets } from '../tty/targets.ts';
import { when } from '../widgets/Page.tsx';
import { Pager } from '../widgets/Pager.tsx';
import { BestPlay } from './BestPlay.tsx';
import { m } from './messages.en.ts';
import { rankingWithReasons } from './ranking.ts';

export function Rules({ game }: { readonly game: Game }): ReactNode {
  const { t } = useNavigation();
  return <Pager title={t(words.rulesTitle)} text={(columns) => rulesText(t, game, columns)} />;
}

/** The position that a screen has on show, and any advice on it. */
export interface OnTheTable {
  readonly seen: Perspective;
  readonly position: number;
  /** Whether it is the round that ended there, not the one that was then dealt. */
  readonly ended?: boolean;
  readonly advice?: Advice | null;
  /** The move of the advice that is pointed at. */
  readonly rank?: number;
}

export const bestPlayKey = (advice: Advice | null): KeyTip[] => when(advice?.analysis[0].line, ['b', m.bestPlayTip]);

/** The page about a position that a key opens, if it is such a key. */
export function pageAbout(
  key: string,
  { seen, position, ended = false, advice, rank = 0 }: OnTheTable,
  style: NameStyle,
): ReactNode {
  const narrator = new Narrator(seen, style);
  const { layout } = drawingOf(seen.game);
  const page = (title: Message, text: (columns: number) => Picture, fromEnd = false): ReactNode => (
    <Pager title={style.t(title)} text={text} fromEnd={fromEnd} />
  );

  if (key === 'l') {
    const lines = narrator.round(position, ended);
    return page(words.roundTitle, (columns) => lines.flatMap((line) => wrapped(line, columns)), true);
  }
  if (key === 'i' && !seen.game.pureLuck && !ended) {
    const tracker = new Tracker(seen, narrator.names, position);
    return page(words.unseenTitle, (columns) => tracker.grid(columns));
  }
  if (key === 'z' && layout) {
    const view = (ended && seen.ending(position)?.view) || seen.view(position);
    return page(m.layoutTitle, (columns) => layout(view, narrator.names, columns).map(withoutTargets));
  }
  if (key === 'h' && advice) return page(words.rankingTitle, (columns) => rankingWithReasons(advice, columns));
  if (key === 'b' && advice?.analysis[rank].line) return <BestPlay advice={advice} rank={rank} />;
  return key === '?' ? <Rules game={seen.game} /> : null;
}
