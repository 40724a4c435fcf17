import { type ReactNode, useMemo, useState } from 'react';
import type { Game } from '../../core/game/game.ts';
import { grouped } from '../../core/util/text.ts';
import { GAMES, gameNamed } from '../../games/catalogue.ts';
import type { Lobby } from '../../room/lobby.ts';
import { ListPage } from './ListPage.tsx';

/** It opens at the game that the member played last. */
export function Ratings({ lobby, game: usual }: { readonly lobby: Lobby; readonly game: Game }): ReactNode {
  const [game, setGame] = useState(() => gameNamed(lobby.history(1).at(0)?.game ?? usual.id));
  const ratings = useMemo(() => lobby.ratings(game), [lobby, game]);
  const provisional = ratings.some((entry) => entry.provisional)
    ? ' A ? marks a rating that is still provisional.'
    : '';
  return (
    <ListPage
      title={`Ratings: ${game.name}`}
      headings={['', 'name', 'rating', 'played', 'won']}
      items={ratings}
      cells={({ name, rating, provisional, played, won }, place) => [
        String(place + 1),
        name,
        `${rating}${provisional ? '?' : ''}`,
        grouped(played),
        grouped(won),
      ]}
      note={`${ratings.length > 0 ? '' : 'None yet. '}A table says whether it is rated.${provisional}`}
      keys={[['←→', 'game']]}
      onKey={(name) => {
        const by = name === 'left' ? -1 : Number(name === 'right');
        setGame(GAMES.at((GAMES.indexOf(game) + by) % GAMES.length) ?? game);
        return by !== 0;
      }}
    />
  );
}
