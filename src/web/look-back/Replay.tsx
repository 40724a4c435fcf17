import { type ReactElement, useState } from 'react';
import type { Frame } from '../../client/look-back/frames.ts';
import { Narrator } from '../../client/words/narrator.ts';
import type { Seat } from '../../core/game/game.ts';
import type { Match } from '../../core/match/match.ts';
import { perspectiveOf } from '../../core/match/perspective.ts';
import { humanSeats } from '../../core/match/seats.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { presenterFor } from '../../games/presenters.ts';
import { useLanguage } from '../language.ts';
import { tableStyle } from '../table/style.ts';
import { TableView } from '../table/TableView.tsx';
import { TileRow } from '../table/TileRow.tsx';
import { Button } from '../widgets/Button.tsx';
import { Bar } from '../widgets/Screen.tsx';
import { useKeys } from '../widgets/use-keys.ts';
import { m } from './messages.en.ts';
import { ReplayControls } from './ReplayControls.tsx';
import { useReplay } from './use-replay.ts';
import './look-back.css';

interface ReplayProps {
  readonly match: Match;
  readonly seat?: Seat;
  onBack(): void;
}

/** What the last move did, and if it ended a round or the match, what that came to. */
function newsAt(match: Match, narrator: Narrator, { position, summary }: Frame): string {
  const ending = summary ? match.ending(null, position) : null;
  const last = narrator.news(match.steps[position - 1]?.seat ?? 0, position, summary).at(-1);
  return [
    position === match.position && narrator.verdict(),
    last?.full,
    ...((ending && presenterFor(match.game).explain?.(ending, narrator.names)) ?? []),
  ]
    .filter(Boolean)
    .join(' ');
}

export function Replay({ match, seat: firstSeat, onBack }: ReplayProps): ReactElement {
  const t = useLanguage();
  const player = useReplay(match);
  const [seat, setSeat] = useState(firstSeat ?? humanSeats(match.seats)[0] ?? 0);
  const [isFaceUp, setFaceUp] = useState(true);
  const { position, summary, step, jump } = player;
  const { players } = match.options;
  const nextSeat = (seat + 1) % players;

  useKeys((name) => {
    if (name === 'right' || name === 'enter') step(1);
    else if (name === 'left' || name === 'backspace') step(-1);
    else if (name === 'down' || name === 'pagedown') jump(1);
    else if (name === 'up' || name === 'pageup') jump(-1);
    else if (name === 'home' || name === 'g') player.goTo(0);
    else if (name === 'end' || name === 'e') player.goTo(match.position);
    else if (name === ' ' || name === 'a') player.playOrPause();
    else if (name === 's') setSeat(nextSeat);
    else if (Number(name) >= 1 && Number(name) <= players) setSeat(Number(name) - 1);
    else if (name === 'f') setFaceUp(!isFaceUp);
    else if (name === 'esc') onBack();
    else return false;
    return true;
  });

  const seen = perspectiveOf(match, seat);
  const narrator = new Narrator(seen, tableStyle(t));
  const undealt = match.game.pureLuck
    ? []
    : match.concealed(position).flatMap(({ owner, tiles }) => (owner === null ? (tiles as Domino[]) : []));
  const tools = (
    <>
      <Button
        kind="quiet"
        icon="people"
        aria-label={t(m.changeSeat({ who: narrator.names.person(nextSeat) }))}
        data-repeats
        onClick={() => setSeat(nextSeat)}
      />
      <Button
        kind={isFaceUp ? 'plain' : 'quiet'}
        icon="eye"
        aria-label={t(m.faceUp)}
        aria-pressed={isFaceUp}
        onClick={() => setFaceUp(!isFaceUp)}
      />
    </>
  );
  return (
    <main className="look-back">
      <TableView
        {...{ seen, position }}
        ended={summary}
        faceUp={isFaceUp ? (shown) => match.concealed(shown) : undefined}
        heading={
          <Bar
            title={t(m.moveOf({ move: position, moves: match.position }))}
            subtitle={narrator.scores(position)}
            {...{ tools, onBack }}
          />
        }
      >
        {isFaceUp && !summary && undealt.length > 0 && (
          <div className="undealt">
            {t(m.undealt)}
            <TileRow game={match.game} tiles={undealt} />
          </div>
        )}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
        <p className="replay-news" role="status" tabIndex={0}>
          {newsAt(match, narrator, player)}
        </p>
        <ReplayControls {...{ match, player }} />
      </TableView>
    </main>
  );
}
