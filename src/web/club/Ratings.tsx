import { type ReactElement, useCallback } from 'react';
import { m as club } from '../../client/club/messages.en.ts';
import { notesOnRatings, ratingCells } from '../../client/club/ratings.ts';
import type { Game } from '../../core/game/game.ts';
import { useLanguage } from '../language.ts';
import { replaceWith } from '../routes.ts';
import { GameField } from '../widgets/GameField.tsx';
import { Pending } from '../widgets/Screen.tsx';
import { useAnswer } from '../widgets/use-request.ts';
import { m } from './messages.en.ts';
import { TabScreen } from './Tabs.tsx';
import { type LobbyProps, useLastGame } from './use-lobby.ts';
import './ratings.css';

const COLUMNS = [m.placeColumn, club.nameColumn, club.ratingColumn, club.playedColumn, club.wonColumn];

function Standings({ lobby, game }: LobbyProps & { readonly game: Game }): ReactElement {
  const t = useLanguage();
  const { value: ratings, trouble } = useAnswer(
    useCallback(() => lobby.ask('ratings', { game: game.id }), [lobby, game]),
  );
  if (!ratings) return <Pending trouble={trouble} />;
  return (
    <>
      {ratings.length > 0 && (
        <table className="standings" aria-label={t(game.name)}>
          <thead>
            <tr>
              {COLUMNS.map((column) => (
                <th key={column.code}>{t(column)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {ratings.map((entry, place) => (
              <tr key={entry.name} aria-current={entry.name === lobby.state.name}>
                {ratingCells(t, entry, place).map((cell, column) => (
                  <td key={COLUMNS[column].code}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p className="note">{notesOnRatings(t, ratings)}</p>
    </>
  );
}

/** Unless the address names a game, the ratings open at the one that the member played last. */
export function Ratings({ lobby, game: named }: LobbyProps & { readonly game: Game | undefined }): ReactElement {
  const t = useLanguage();
  const last = useLastGame(lobby);
  const game = named ?? last;
  return (
    <TabScreen lobby={lobby} tab="ratings" title={t(m.ratingsTab)}>
      {game && <GameField game={game} onChange={({ id }) => replaceWith('ratings', id)} />}
      {game ? <Standings key={game.id} {...{ lobby, game }} /> : <Pending />}
    </TabScreen>
  );
}
