import type { ReactNode } from 'react';
import { useContext, useLayoutEffect, useRef, useState } from 'react';
import { missedLines } from '../../client/play/club-text.ts';
import { Controls } from '../../client/play/controls.ts';
import type { Phase } from '../../client/play/playback.ts';
import type { Sitting } from '../../client/play/sitting.ts';
import { Narrator } from '../../client/words/narrator.ts';
import { m as words } from '../../client/words/table.en.ts';
import { shortened } from '../../core/util/width.ts';
import { pageAbout } from '../analysis/position-pages.tsx';
import { faint, helpful } from '../drawing/palette.ts';
import { wrapped } from '../drawing/picture.ts';
import { Help } from '../help/Help.tsx';
import { useChat } from '../multiplayer/use-chat.ts';
import { useClock } from '../multiplayer/use-clock.ts';
import { WaitingRoom } from '../multiplayer/WaitingRoom.tsx';
import type { Sight } from '../table-page/TablePage.tsx';
import { TablePage } from '../table-page/TablePage.tsx';
import type { Renderer } from '../tables/drawing.ts';
import { drawingOf } from '../tables/drawings.ts';
import type { LatePage } from '../tty/App.tsx';
import { useNavigation } from '../tty/App.tsx';
import { OnShow, useKeys } from '../tty/Keys.tsx';
import { ring } from '../tty/terminal.ts';
import { LANGUAGE_KEY, languageTip } from '../widgets/language-key.ts';
import { Pager } from '../widgets/Pager.tsx';
import { useRedraw } from '../widgets/use-redraw.ts';
import { allKeys, coachLine, keysOnShow, promptFor, withWayBack } from './key-tips.ts';
import { m } from './messages.en.ts';
import { noticesFor } from './notices.ts';

const SIGHTS: Partial<Record<Phase, Sight>> = { closing: 'closing', summary: 'summary', over: 'summary' };

/** The screens that show every hand. They come ready made, or not at all, so that a live screen never holds a match. */
export interface LookBack {
  /** Of the finished match, or of the round that ended at `roundEnd`. */
  review(roundEnd?: number): LatePage;
  replay(): LatePage;
}

interface Props extends Sitting {
  readonly lookBack: LookBack;
  /** A club's own keys: the page for giving up, and what asks for a rematch. */
  giveUp?(): LatePage;
  rematch?(): Promise<void>;
}

/** Draws again whenever the controls change, and lets the match go on while this screen is on show. */
function useControls(sitting: Sitting, renderer: Renderer): Controls {
  const { fail, terminal } = useNavigation();
  const onShow = useContext(OnShow);
  const [controls] = useState(() => new Controls(sitting, renderer, terminal));
  const redraw = useRedraw();
  useLayoutEffect(() => controls.connect(redraw, fail, () => ring(terminal)), [controls, redraw, fail, terminal]);
  useLayoutEffect(() => (onShow ? controls.playback.run() : undefined), [controls, onShow]);
  return controls;
}

/** A match in play, from one seat. */
export function Play({ lookBack, giveUp, rematch, ...sitting }: Props): ReactNode {
  const { seat, preferences, club } = sitting;
  const { t, area, terminal, screen, open, back, canGoBack } = useNavigation();
  const [renderer] = useState(() => drawingOf(seat.publicView.game).newRenderer());
  const controls = useControls(sitting, renderer);
  const { playback } = controls;
  const { phase, shown, seen } = playback;
  const { multiplayer } = seat;
  const chat = useChat(multiplayer?.chat);
  const clock = useClock(multiplayer);
  const narrator = new Narrator(seen, terminal);
  const whoYouAre =
    multiplayer && seat.own.length === 1 ? t(m.youAre({ who: narrator.names.person(seat.own[0]) })) : '';
  const sight = SIGHTS[phase] ?? 'table';
  // For a host, going back to the menu would send the guests home, which takes a q.
  const mayGoBack = canGoBack && !multiplayer?.host;

  const [missed] = useState(() => (club ? missedLines(club, seen, narrator) : []));
  const hasCaughtUp = useRef(missed.length === 0);
  useLayoutEffect(() => {
    const text = (columns: number): string[] => missed.flatMap((line) => wrapped(line, columns));
    if (!hasCaughtUp.current) open(<Pager title={t(words.whileAway)} text={text} fromEnd />);
    hasCaughtUp.current = true;
  });

  /** The page that a key opens over the table, if it does so just now. */
  function pageFor(name: string): ReactNode {
    const isOver = playback.phase === 'over';
    if (name === '?')
      return (
        <Help game={seen.game} keys={allKeys(controls, mayGoBack).toSpliced(-1, 0, languageTip(terminal.language))} />
      );
    if (name === 'w' && multiplayer)
      return <WaitingRoom seat={seat} multiplayer={multiplayer} seedHash={club?.seedHash} />;
    if (name === 'v' && !seen.game.pureLuck)
      return isOver
        ? lookBack.review()
        : playback.phase === 'summary' && !multiplayer && lookBack.review(playback.shown);
    if (name === 'g' && !seen.over && seat.own.length > 0) return giveUp?.();
    if (name === 'r' && isOver) return lookBack.replay();
    const ended = sight !== 'table' && seen.ending(shown) !== null;
    const { advice, cursor } = controls;
    const rank = advice && cursor.choice.move ? advice.rankOf(cursor.choice.move) : 0;
    return pageAbout(name, { seen, position: shown, ended, advice, rank }, terminal);
  }

  useKeys((key) => {
    const typing = chat.press(key);
    if (typing) return typing;
    const page = pageFor(key.name);
    if (page instanceof Promise) return page.then((ready) => ready && open(ready));
    if (page) open(page);
    else if (key.name === 'esc' && mayGoBack) back();
    else if (key.name === 'n' && rematch && phase === 'over' && seat.own.length > 0) return rematch();
    else if (key.name === LANGUAGE_KEY) terminal.language.choose(terminal.language.next);
    else if (key.name === 'x') {
      screen.mouse = !screen.mouse;
      void preferences.remember?.({ mouse: screen.mouse });
      controls.say(screen.mouse ? m.mouseOn : m.mouseOff);
    } else controls.press(key);
    return seat.saving;
  }, chat.listener);

  const coach = coachLine(t, controls);
  const keys = keysOnShow(controls);
  return (
    <TablePage
      seen={seen}
      seed={seat.seed}
      corner={club ? `${faint(t(m.hash({ hash: club.seedHash.slice(0, 8) })))}${clock && `  ${clock}`}` : whoYouAre}
      renderer={renderer}
      position={shown}
      sight={sight}
      newsFor={playback.reader}
      prompt={promptFor(controls, narrator)}
      keys={chat.keys ?? (mayGoBack && !club ? withWayBack(t, keys, area.columns) : keys)}
      choice={controls.cursor.choice}
      marks={controls.cursor.marks}
      notices={[...chat.lines, ...noticesFor(controls, narrator, area.columns)]}
      coach={coach && helpful(shortened(coach, area.columns))}
    />
  );
}
