import { type ReactNode, useState } from 'react';
import { m as club } from '../../client/club/messages.en.ts';
import { notesOnRatings, ratingCells } from '../../client/club/ratings.ts';
import type { Lobby } from '../../client/lobby.ts';
import type { Game } from '../../core/game/game.ts';
import { GAMES, gameNamed } from '../../games/catalogue.ts';
import type { RatingEntry } from '../../room/lobby-messages.ts';
import type { LatePage } from '../tty/App.tsx';
import { useNavigation } from '../tty/App.tsx';
import { ListPage } from './ListPage.tsx';
import { m } from './screens.en.ts';

interface Standings {
  readonly game: Game;
  readonly ratings: readonly RatingEntry[];
}

const standingsIn = async (lobby: Lobby, game: Game): Promise<Standings> => ({
  game,
  ratings: await lobby.ask('ratings', { game: game.id }),
});

function Ratings({ lobby, first }: { readonly lobby: Lobby; readonly first: Standings }): ReactNode {
  const { t } = useNavigation();
  const [{ game, ratings }, setStandings] = useState(first);
  return (
    <ListPage
      title={t(m.ratings({ game: game.name }))}
      headings={[null, club.nameColumn, club.ratingColumn, club.playedColumn, club.wonColumn]}
      items={ratings}
      cells={(entry, index) => ratingCells(t, entry, index)}
      note={notesOnRatings(t, ratings)}
      keys={[['←→', m.gameTip]]}
      onKey={(name) => {
        const by = name === 'left' ? -1 : Number(name === 'right');
        return (
          by !== 0 && standingsIn(lobby, GAMES.at((GAMES.indexOf(game) + by) % GAMES.length) ?? game).then(setStandings)
        );
      }}
    />
  );
}

/** The ratings open at the game that the member played last. */
export async function ratingsPage(lobby: Lobby, usual: Game): LatePage {
  const [last] = await lobby.ask('history', { most: 1 });
  return <Ratings lobby={lobby} first={await standingsIn(lobby, last ? gameNamed(last.game) : usual)} />;
}
