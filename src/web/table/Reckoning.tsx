import type { ReactNode } from 'react';
import { figure } from '../../client/words/figure.ts';
import { sideName } from '../../client/words/sides.ts';
import { m as words } from '../../client/words/table.en.ts';
import type { Seat } from '../../core/game/game.ts';
import { sidesOf } from '../../core/game/game.ts';
import { presenterFor, worthOf } from '../../games/presenters.ts';
import type { Live } from './live.ts';
import { m } from './messages.en.ts';
import { TileRow } from './TileRow.tsx';

/** Each side's score, the tiles that its players were left with, and where the round's points came from. */
export function Reckoning({ live: { t, controls, narrator } }: { readonly live: Live }): ReactNode {
  const { seen, shown, phase } = controls.playback;
  const { game, options } = seen;
  const { names } = narrator;
  const ending = seen.ending(shown);
  const view = ending?.view ?? seen.view(shown);
  const gains = controls.seat.rounds.find(({ end }) => end === shown)?.gains;
  const hands = ending?.hands.flat().length ? ending.hands : null;
  const winners = phase === 'over' ? seen.winners() : [];

  const handOf = (seat: Seat): ReactNode =>
    hands && (
      <>
        <TileRow game={game} tiles={hands[seat]} />
        <span className="worth">{hands[seat].length > 0 ? worthOf(t, game, view, hands[seat]) : t(words.out)}</span>
      </>
    );
  const side = (seats: readonly Seat[]): ReactNode => (
    <li key={seats[0]} data-won={winners.includes(seats[0])}>
      <div className="reckoned">
        <b>{sideName(seats, view.seat, names)}</b>
        {seats.length === 1 && <div className="reckoned-hand">{handOf(seats[0])}</div>}
        {gains && (
          <span className="gain" data-good={gains[seats[0]] > 0 && !game.lowWins}>
            {t(m.gain({ points: gains[seats[0]] }))}
          </span>
        )}
        <strong>{figure(t, view.scores[seats[0]])}</strong>
      </div>
      {seats.length > 1 &&
        hands &&
        seats.map((seat) => (
          <div key={seat} className="reckoned">
            <bdi>{names.of(seat)}</bdi>
            <div className="reckoned-hand">{handOf(seat)}</div>
          </div>
        ))}
    </li>
  );
  return (
    <>
      {ending && <p>{presenterFor(game).explain?.(ending, names).join(' ')}</p>}
      <ul className="reckoning">{sidesOf(game, options).map(side)}</ul>
    </>
  );
}
