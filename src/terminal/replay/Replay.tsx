import { type ReactNode, useContext, useEffect, useLayoutEffect, useState } from 'react';
import { arriveAt, type Frame, jumped, pauseAt, stepped } from '../../client/look-back/frames.ts';
import { Narrator } from '../../client/words/narrator.ts';
import { hasRounds, type Seat } from '../../core/game/game.ts';
import type { Match } from '../../core/match/match.ts';
import { perspectiveOf } from '../../core/match/perspective.ts';
import { humanSeats } from '../../core/match/seats.ts';
import type { KeyTip } from '../../games/shared/picking.ts';
import { isOwnHand, notePeek } from '../../node/store/peeking.ts';
import { pageAbout } from '../analysis/position-pages.tsx';
import { alarm, chosen, helpful } from '../drawing/palette.ts';
import { Help } from '../help/Help.tsx';
import { TablePage } from '../table-page/TablePage.tsx';
import { drawingOf } from '../tables/drawings.ts';
import { useNavigation } from '../tty/App.tsx';
import { OnShow, useKeys } from '../tty/Keys.tsx';
import { clickable } from '../tty/targets.ts';
import { m as tips } from '../widgets/messages.en.ts';
import { m } from './messages.en.ts';

interface Props {
  readonly match: Match;
  readonly at?: number;
  readonly seat?: Seat;
}

const HELP: readonly KeyTip[] = [
  ['← →', m.moveHelp],
  ['↑ ↓', m.roundHelp],
  ['home g', m.startHelp],
  ['end e', m.endHelp],
  ['space a', m.autoplayHelp],
  ['1-8 s', m.seatHelp],
  ['f', m.faceUpHelp],
  ['l i z', m.pagesHelp],
  ['q', tips.quit],
];

const STEPS = Object.entries({ home: '|◂', left: ' ◂ ', right: ' ▸ ', end: '▸|' })
  .map(([key, label]) => clickable(key, chosen(label)))
  .join(' ');

export function Replay({ match, at = 0, seat: firstSeat }: Props): ReactNode {
  const { t, terminal, open, back, canGoBack } = useNavigation();
  const onShow = useContext(OnShow);
  const [frame, setFrame] = useState<Frame>(
    match.seatToMove(at) === null ? arriveAt(match, at) : { position: at, summary: false },
  );
  const [seat, setSeat] = useState(firstSeat ?? humanSeats(match.seats)[0] ?? 0);
  const [allFaceUp, setAllFaceUp] = useState(false);
  const [renderer] = useState(() => drawingOf(match.game).newRenderer());
  const [playing, setPlaying] = useState(false);
  const { position, summary } = frame;
  const { players } = match.options;
  const running = playing && position < match.position;

  useEffect(() => {
    if (!running || !onShow) return;
    const timer = setTimeout(() => setFrame(stepped(match, frame, 1)), pauseAt(frame));
    return () => clearTimeout(timer);
  }, [running, onShow, match, frame]);

  const peeks = (allFaceUp || !isOwnHand(match, seat)) && !match.over && position >= match.roundStart();
  const [marked, setMarked] = useState(false);
  useLayoutEffect(() => {
    if (peeks && !marked) notePeek(match, match.position).then(setMarked);
  }, [peeks, marked, match]);

  useKeys(({ name }, ignore) => {
    const page = pageAbout(name, { seen, position, ended: summary }, terminal);
    const go = (next: Frame): void => {
      setFrame(next);
      setPlaying(false);
    };
    if (name === 'right' || name === 'enter' || name === 'wheel-down') go(stepped(match, frame, 1));
    else if (name === 'left' || name === 'backspace' || name === 'wheel-up') go(stepped(match, frame, -1));
    else if (name === 'down' || name === 'pagedown') go(jumped(match, frame, 1));
    else if (name === 'up' || name === 'pageup') go(jumped(match, frame, -1));
    else if (name === 'home' || name === 'g') go(arriveAt(match, 0));
    else if (name === 'end' || name === 'e') go(arriveAt(match, match.position));
    else if (name === ' ' || name === 'a') setPlaying(!running);
    else if (name === 's') setSeat((seat + 1) % players);
    else if (Number(name) >= 1 && Number(name) <= players) setSeat(Number(name) - 1);
    else if (name === 'f') setAllFaceUp(!allFaceUp);
    else if (name === '?') open(<Help game={match.game} keys={HELP} />);
    else if (name === 'esc' && canGoBack) back();
    else if (page) open(page);
    else ignore();
  });

  const seen = perspectiveOf(match, seat);
  const narrator = new Narrator(seen, terminal);
  const turn = match.seatToMove(position);
  const place = { move: position, moves: match.position };
  const where = allFaceUp ? m.faceUp(place) : m.fromSeat({ ...place, who: narrator.names.person(seat) });
  const keys: KeyTip[] = [
    ['←→', m.moveTip],
    ['↑↓', hasRounds(match.game) ? m.roundTip : m.jumpTip],
    ['space', running ? m.stopTip : m.playTip],
    ['s', m.seatTip],
    ['f', allFaceUp ? m.hideHandsTip : m.showHandsTip],
    ['?', tips.help],
    canGoBack ? ['esc', tips.back] : ['q', tips.quit],
  ];

  return (
    <TablePage
      seen={seen}
      seed={match.seed}
      renderer={renderer}
      position={position}
      sight={summary ? 'summary' : 'table'}
      newsFor={match.steps[position - 1]?.seat ?? seat}
      prompt={turn === null ? narrator.verdict() : narrator.turnOf(turn)}
      keys={keys}
      faceUp={allFaceUp ? (shown) => match.concealed(shown) : undefined}
      notices={[helpful(`${STEPS} ${t(where)}`), ...(marked ? [alarm(t(m.assisted))] : [])]}
    />
  );
}
