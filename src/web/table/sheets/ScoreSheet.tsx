import type { ReactNode } from 'react';
import { hashLine } from '../../../client/play/club-text.ts';
import { tally } from '../../../client/play/multiplayer-text.ts';
import { figure } from '../../../client/words/figure.ts';
import { sideName } from '../../../client/words/sides.ts';
import { heading } from '../../../client/words/transcript.ts';
import { hasRounds, sidesOf } from '../../../core/game/game.ts';
import type { Live } from '../live.ts';
import { m } from './messages.en.ts';

/** What each side has scored in each round, as far as the screen has got. */
export function ScoreSheet({ live: { t, controls, narrator, ended } }: { readonly live: Live }): ReactNode {
  const { seat, club, playback } = controls;
  const { seen, shown } = playback;
  const { names } = narrator;
  const sides = sidesOf(seen.game, seen.options);
  const rounds = seat.rounds.filter(({ end }) => end <= shown);
  const { scores } = seen.view(shown);
  const sinceThen = scores.map((score, each) => score - (rounds.at(-1)?.scores[each] ?? 0));
  const notes = [
    ...heading(narrator, seen, seat.seed, ended ? shown - 1 : shown),
    seat.multiplayer && (club ? hashLine(t, club.seedHash) : tally(seat.multiplayer, seen, names)),
  ];
  const row = (label: string, points: readonly number[]): ReactNode => (
    <tr key={label}>
      <th scope="row">{label}</th>
      {sides.map(([first]) => (
        <td key={first}>{figure(t, points[first])}</td>
      ))}
    </tr>
  );
  return (
    <>
      <table className="score-sheet" data-crowded={sides.length > 4}>
        <thead>
          <tr>
            <th scope="col">{t(m.round)}</th>
            {sides.map((side) => (
              <th key={side[0]} scope="col">
                <span>{sideName(side, seen.seat, names)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rounds.map(({ round, gains }) => row(String(round), gains))}
          {hasRounds(seen.game) && sinceThen.some(Boolean) && row(t(m.inPlay), sinceThen)}
        </tbody>
        <tfoot>{row(t(m.total), scores)}</tfoot>
      </table>
      {notes.map(
        (note) =>
          note && (
            <p key={note} className="note">
              {note}
            </p>
          ),
      )}
    </>
  );
}
