import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Pile, Seat } from '../../games/game.ts';
import type { Match } from '../../match/match.ts';
import { isHuman } from '../../match/seats.ts';
import { listed, printable } from '../../util/text.ts';
import { type Size, shortened } from '../art/picture.ts';
import { presenterFor } from '../games/index.ts';
import type { Choice } from '../games/presenter.ts';
import { Art } from '../parts/Art.tsx';
import { type KeyTip, Page } from '../parts/Page.tsx';
import { inAlphabet } from '../terminal/ascii.ts';
import { Story } from '../text/story.ts';
import { NO_CHOICE } from './choice.ts';
import { type Messages, messageLines } from './messages.ts';
import { Summary } from './Summary.tsx';

/** A move that ends a round leads to three sights: the table as it was left, the summary, and the next deal. */
export type Sight = 'closing' | 'summary' | 'table';

export interface TablePageProps extends Omit<Messages, 'news'> {
  readonly match: Match;
  readonly position: number;
  readonly sight: Sight;
  readonly viewer: Seat | null;
  /** The news begins with this seat's last turn. */
  readonly newsFor: Seat;
  readonly room: Size;
  readonly prompt: string;
  readonly keys: readonly KeyTip[];
  readonly choice?: Choice;
  readonly peeking?: boolean;
  readonly allFaceUp?: boolean;
}

/** The title and the keys. */
const PAGE_ROWS = 2;

const USUAL_MESSAGE_ROWS = 4;
const ROWS_FOR_A_LARGER_TABLE = 8;

/** Shares out the rows that the table can spare: some for messages, then more for the table, then one for each player. */
function rowsForMessages(spare: number, players: number): number {
  const least = Math.min(spare, USUAL_MESSAGE_ROWS);
  return Math.max(least, Math.min(players + 2, spare - ROWS_FOR_A_LARGER_TABLE));
}

function botsIn({ seats, game }: Match): string[] {
  const bots = seats.filter((seat) => !isHuman(seat));
  const levels = listed([...new Set(bots.map(({ player }) => player))]);
  return bots.length === 0 || game.pureLuck ? [] : [`${levels} ${bots.length > 1 ? 'bots' : 'bot'}`];
}

/** One moment of a match, as one seat sees it. Play, replay and review all show this. */
export function TablePage(props: TablePageProps): ReactNode {
  const { match, position, sight, viewer, room } = props;
  const presenter = presenterFor(match.game);
  const story = new Story(match, viewer, 'symbols');
  const ending = sight === 'table' ? null : match.ending(viewer, position);
  // Halfway through something that the players do together, the table still shows how it stood before.
  const shown = presenter.halfway?.(match.view(viewer, position)) ? position - 1 : position;
  const view = ending?.view ?? match.view(viewer, shown);

  const messageRows = rowsForMessages(room.rows - PAGE_ROWS - presenter.rows(match.options), match.options.players);
  const tableRoom = { columns: room.columns, rows: room.rows - PAGE_ROWS - messageRows };
  const news = story.news(props.newsFor, shown, ending !== null);
  const piles = (): readonly Pile[] =>
    ending?.hands.map((tiles, owner) => ({ owner, tiles })) ?? match.concealed(shown);

  return (
    <Page
      title={[...story.title(view.round), ...botsIn(match)].join(' · ')}
      corner={`seed ${shortened(inAlphabet(printable(match.seed)), Math.floor(room.columns / 2))}`}
      columns={room.columns}
      keys={props.keys}
    >
      <Box flexDirection="column" height={tableRoom.rows}>
        {ending && sight === 'summary' ? (
          <Summary
            ending={ending}
            headline={match.seatToMove(position) === null ? story.verdict() : `Round ${view.round} is over`}
            lowWins={match.game.lowWins}
            scoresBefore={match.view(null, match.roundStart(position - 1)).scores}
            explanation={presenter.explain?.(ending, story.names) ?? []}
            names={story.names}
            room={tableRoom}
          />
        ) : (
          <presenter.Table
            view={view}
            names={story.names}
            room={tableRoom}
            choice={props.choice ?? NO_CHOICE}
            prompt={props.prompt}
            peeking={props.peeking ?? false}
            faceUp={props.allFaceUp ? piles() : null}
          />
        )}
      </Box>
      <Art>{messageLines({ ...props, news }, { columns: room.columns, rows: messageRows })}</Art>
    </Page>
  );
}
