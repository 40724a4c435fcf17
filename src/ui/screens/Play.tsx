import { type ReactNode, useContext, useLayoutEffect, useReducer, useState } from 'react';
import { hasRounds } from '../../games/game.ts';
import type { LiveSeat } from '../../room/live-seat.ts';
import { advice, alarm, chosen } from '../art/palette.ts';
import { shortened, wrapped } from '../art/picture.ts';
import { companyStatus } from '../narration/company.ts';
import { Narrator } from '../narration/narrator.ts';
import { Tracker } from '../narration/tracker.ts';
import { Controls } from '../play/controls.ts';
import type { Phase } from '../play/playback.ts';
import type { Preferences } from '../play/preferences.ts';
import { allKeys, coachLine, keysOnShow, promptFor } from '../play/wording.ts';
import type { Sight } from '../table/TablePage.tsx';
import { TablePage } from '../table/TablePage.tsx';
import { useNavigation } from '../terminal/App.tsx';
import { OnShow, useKeys } from '../terminal/Keys.tsx';
import { ring } from '../terminal/terminal.ts';
import { Help } from './Help.tsx';
import { Pager } from './Pager.tsx';
import { Replay } from './Replay.tsx';
import { Review } from './Review.tsx';
import { WaitingRoom } from './WaitingRoom.tsx';

const SIGHTS: Partial<Record<Phase, Sight>> = { closing: 'closing', summary: 'summary', over: 'summary' };

/** Draws again whenever the controls change, and lets the match go on while this screen is on show. */
function useControls(seat: LiveSeat, preferences: Preferences): Controls {
  const { fail, terminal } = useNavigation();
  const onShow = useContext(OnShow);
  const [controls] = useState(() => new Controls(seat, preferences));
  const [, redraw] = useReducer((count: number) => count + 1, 0);

  useLayoutEffect(() => controls.connect(redraw, fail, () => ring(terminal)), [controls, fail, terminal]);
  useLayoutEffect(() => (onShow ? controls.playback.run() : undefined), [controls, onShow]);
  return controls;
}

interface Props {
  readonly seat: LiveSeat;
  readonly preferences: Preferences;
}

/** A match in play, from one seat. */
export function Play({ seat, preferences }: Props): ReactNode {
  const { area, terminal, open, back, canGoBack } = useNavigation();
  const controls = useControls(seat, preferences);
  const { playback, notice } = controls;
  const { phase, shown, seen } = playback;
  const { company } = seat;
  const own = seat.own.length === 1 ? seat.own[0] : undefined;
  const narrator = new Narrator(seen, terminal);
  const sight = SIGHTS[phase] ?? 'table';

  useKeys((key) => {
    const { name } = key;
    const finished = playback.phase === 'over' && (name === 'v' || name === 'r') ? seat.finished() : null;
    if (name === '?') open(<Help game={seen.game} keys={allKeys(controls, canGoBack && !company)} />);
    else if (name === 'l') {
      const lines = narrator.round(shown, sight !== 'table' && seen.ending(shown) !== null);
      open(
        <Pager title="The moves so far" fromEnd text={(columns) => lines.flatMap((line) => wrapped(line, columns))} />,
      );
    } else if (name === 'i' && !seen.game.pureLuck && (playback.phase === 'choosing' || playback.phase === 'waiting')) {
      const tracker = new Tracker(playback.seen, narrator.names, playback.shown);
      open(<Pager title="The tiles that you have not seen" text={(columns) => tracker.grid(columns)} />);
    } else if (name === 'w' && company) open(<WaitingRoom seat={seat} company={company} />);
    // Going back to the menu would send the guests home, which takes a q.
    else if (name === 'esc' && !company) back();
    else if (finished)
      open(name === 'v' ? <Review match={finished} seat={own} /> : <Replay match={finished} seat={own} />);
    else controls.press(key);
  });

  const { trouble } = seat.saving;
  const notices = [
    trouble && alarm(shortened(trouble, area.columns)),
    phase === 'over' && !hasRounds(seen.game) && chosen(` ${narrator.verdict()} `),
    advice([notice, company && companyStatus(company, seat.own, seen, narrator.names)].filter(Boolean).join('   ')),
  ];
  const coach = coachLine(controls);
  return (
    <TablePage
      seen={seen}
      seed={seat.seed}
      corner={company && own !== undefined ? `you are ${narrator.names.of(own)}` : ''}
      table={controls.table}
      position={shown}
      sight={sight}
      newsFor={playback.reader}
      prompt={promptFor(controls, narrator)}
      keys={keysOnShow(controls)}
      choice={controls.cursor.choice}
      notices={notices.filter((line): line is string => Boolean(line))}
      coach={coach && advice(shortened(coach, area.columns))}
    />
  );
}
