import { Box } from 'ink';
import type { ReactNode } from 'react';
import { NO_CHOICE } from '../../client/play/choice.ts';
import { Narrator } from '../../client/words/narrator.ts';
import { m as words } from '../../client/words/table.en.ts';
import type { Pile, Seat } from '../../core/game/game.ts';
import { sidesOf } from '../../core/game/game.ts';
import type { Language } from '../../core/language/message.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import { isHuman } from '../../core/match/seats.ts';
import { clamp } from '../../core/util/lists.ts';
import { printable } from '../../core/util/text.ts';
import { shortened } from '../../core/util/width.ts';
import { presenterFor, tempoOf, worthOf } from '../../games/presenters.ts';
import type { Choice, KeyTip } from '../../games/shared/picking.ts';
import type { Renderer, TableProps } from '../tables/drawing.ts';
import { drawingOf } from '../tables/drawings.ts';
import { useNavigation } from '../tty/App.tsx';
import { useIsSeen } from '../tty/Keys.tsx';
import { Art } from '../widgets/Art.tsx';
import { Page } from '../widgets/Page.tsx';
import { m } from './messages.en.ts';
import { type Messages, messageLines, rowsLacking } from './messages.ts';
import { Summary } from './Summary.tsx';
import { panelColumns, sidePanel } from './side-panel.ts';

/** A move that ends a round leads to three sights: the table as it was left, the summary, and the next deal. */
export type Sight = 'closing' | 'summary' | 'table';

export interface TablePageProps extends Omit<Messages, 'news'> {
  readonly keys: readonly KeyTip[];
  readonly seen: Perspective;
  /** Null while it is a secret. */
  readonly seed: string | null;
  /** What stands in the seed's place. */
  readonly corner?: string;
  readonly renderer: Renderer;
  readonly position: number;
  readonly sight: Sight;
  /** The news begins with this seat's last turn. */
  readonly newsFor: Seat;
  readonly prompt: string;
  readonly choice?: Choice;
  /** Whether to mark what each move would score. By default they are. */
  readonly marks?: boolean;
  /** Only a replay has this: the tiles that are hidden in a position. */
  faceUp?(position: number): readonly Pile[];
}

/** The title and the keys. */
const PAGE_ROWS = 2;

/** Every table and summary can be drawn in this many. */
export const FEWEST_TABLE_ROWS = 18;
const USUAL_MESSAGE_ROWS = 4;
const ROWS_FOR_A_LARGER_TABLE = 8;

/** Shares out the rows that the table can spare: some for messages, then more for the table, then one for each of `players`. */
function rowsForMessages(spare: number, players: number): number {
  const least = Math.min(spare, USUAL_MESSAGE_ROWS);
  return Math.max(least, Math.min(players + 2, spare - ROWS_FOR_A_LARGER_TABLE));
}

/** How many of the `wanted` rows a table gives up to the messages: only those that it can without hiding anything. */
function rowsLent(wanted: number, table: TableProps, renderer: Renderer | null): number {
  if (wanted === 0) return 0;
  const fewest = renderer?.fewestRows?.(table) ?? FEWEST_TABLE_ROWS;
  return clamp(table.area.rows - fewest, 0, wanted);
}

function botsIn(t: Language, { seats, game }: Perspective): string[] {
  const bots = seats.filter((seat) => !isHuman(seat));
  const levels = [...new Set(bots.map(({ player }) => player))];
  return bots.length === 0 || game.pureLuck ? [] : [t(m.bots({ levels, count: bots.length }))];
}

/** One moment of a match, as one seat sees it. Play, replay and review all show this. */
export function TablePage(props: TablePageProps): ReactNode {
  const { t, area, terminal } = useNavigation();
  if (!useIsSeen()) return null;

  const { seen, seed, renderer, position, sight, faceUp } = props;
  const [presenter, drawing] = [presenterFor(seen.game), drawingOf(seen.game)];
  const narrator = new Narrator(seen, { t, ascii: terminal.ascii, suitSymbols: true });
  const ending = sight === 'table' ? null : seen.ending(position);
  const shown = tempoOf(seen.game).drawnAt(seen, position);
  const view = ending?.view ?? seen.view(shown);

  const panel = panelColumns(seen.game, area);
  const sides = sidesOf(seen.game, seen.options);
  const ended = ending !== null;
  const news = drawing.showsItsNews && shown > 0 ? [] : narrator.news(props.newsFor, shown, ended);
  const newsFrom = narrator.newsStart(props.newsFor, shown, ended).from;
  const piles = faceUp && (ending?.hands.map((tiles, owner) => ({ owner, tiles })) ?? faceUp(shown));

  const usualRows = rowsForMessages(
    area.rows - PAGE_ROWS - drawing.rows(seen.options),
    panel > 0 ? 0 : seen.options.players,
  );
  const table: TableProps = {
    view,
    sides,
    previous: shown > 0 && seen.view(shown - 1).round === view.round ? seen.steps[shown - 1].move : null,
    names: narrator.names,
    area: { columns: area.columns - (panel && panel + 1), rows: area.rows - PAGE_ROWS - usualRows },
    choice: props.choice ?? NO_CHOICE,
    marks: props.marks ?? true,
    prompt: props.prompt,
    faceUp: piles ?? null,
  };
  const lacking = rowsLacking({ ...props, news }, { ...area, rows: usualRows });
  const lentRows = rowsLent(lacking, table, sight === 'summary' || piles ? null : renderer);
  const messageRows = usualRows + lentRows;
  const tableArea = { ...table.area, rows: table.area.rows - lentRows };

  return (
    <Page
      title={[...narrator.title(view.round), ...botsIn(t, seen)].join(' · ')}
      corner={
        seed === null ? props.corner : t(m.seed({ seed: shortened(printable(seed), Math.floor(area.columns / 2)) }))
      }
      columns={area.columns}
      keys={props.keys}
    >
      <Box height={tableArea.rows} justifyContent="space-between">
        <Box flexDirection="column" width={tableArea.columns}>
          {ending && sight === 'summary' ? (
            <Summary
              ending={ending}
              headline={
                seen.seatToMove(position) === null ? narrator.verdict() : t(words.roundOver({ round: view.round }))
              }
              lowWins={seen.game.lowWins}
              sides={sides}
              scoresBefore={seen.view(seen.roundStart(position - 1)).scores}
              worthOf={(tiles) => worthOf(t, seen.game, view, tiles)}
              explanation={presenter.explain?.(ending, narrator.names) ?? []}
              names={narrator.names}
              area={tableArea}
            />
          ) : (
            <renderer.Draw {...table} area={tableArea} lentRows={lentRows} />
          )}
        </Box>
        {panel > 0 && (
          <Box width={panel}>
            <Art>
              {sidePanel(
                seen,
                narrator,
                { position: shown, newsFrom, ended },
                { columns: panel, rows: tableArea.rows },
              )}
            </Art>
          </Box>
        )}
      </Box>
      <Art>
        {messageLines(t, { ...props, news }, { columns: area.columns, rows: messageRows }, sight !== 'summary')}
      </Art>
    </Page>
  );
}
