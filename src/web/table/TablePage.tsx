import { type ReactNode, useState } from 'react';
import { missedLines } from '../../client/play/club-text.ts';
import type { Sitting } from '../../client/play/sitting.ts';
import { Narrator } from '../../client/words/narrator.ts';
import { useLanguage } from '../language.ts';
import { browserPreferences } from '../preferences.ts';
import { drawingOf } from '../tables/drawings.ts';
import { Announcer } from './Announcer.tsx';
import { Aside } from './Aside.tsx';
import { Heading } from './Heading.tsx';
import { inOrder, ORDERS, type Order, slotForKey } from './hand-order.ts';
import { type Command, type Live, type SheetName, sheetForKey } from './live.ts';
import { m } from './messages.en.ts';
import { News } from './News.tsx';
import { Notices, Toasts } from './Notices.tsx';
import { OwnRow } from './OwnRow.tsx';
import { rematches } from './result.ts';
import { SeatStatus } from './SeatStatus.tsx';
import { Summary } from './Summary.tsx';
import { Sheets } from './sheets/Sheets.tsx';
import { speaker } from './sound.ts';
import { tableStyle } from './style.ts';
import { TableView, tableAt } from './TableView.tsx';
import { useControls } from './use-controls.ts';
import { useFocusKeeper } from './use-focus-keeper.ts';
import { usePicking } from './use-picking.ts';
import { useTableKeys } from './use-table-keys.ts';
import { useUnread } from './use-unread.ts';
import { useIsWide } from './use-wide.ts';
import './table-page.css';

export type { Command };

export interface TablePageProps extends Omit<Sitting, 'preferences'> {
  /** By default, those that this browser keeps. */
  readonly preferences?: Sitting['preferences'];
  /** The way back. A player is asked first, unless their own or a club's match is over. */
  onLeave(): void;
  /** What leaving would mean, for that question. */
  readonly leaving?: string;
  /** More for the menu, such as resigning. The menu closes before one is run. */
  readonly commands?: readonly Command[];
  /** The buttons under the result, the chief one first. The table adds the rematch that a hosted room offers. */
  readonly afterMatch?: readonly Command[];
  /** Shown with the result. The table itself shows the tally, the ratings and who wants a rematch. */
  readonly children?: ReactNode;
}

const SORTED = { usual: m.sortedByNumber, suit: m.sortedBySuit, weight: m.sortedByWeight };

/** A match in play, from one seat or an onlooker's. It fills its parent, which must have a height. Give each seat its own `key`. */
export function TablePage(props: TablePageProps): ReactNode {
  const { seat, owner, club, preferences, leaving, onLeave, commands = [] } = props;
  const t = useLanguage();
  const [renderer] = useState(() => drawingOf(seat.publicView.game).newRenderer());
  const [missed] = useState(() =>
    club ? missedLines(club, seat.publicView, new Narrator(seat.publicView, tableStyle(t))) : [],
  );
  const [sheet, open] = useState<SheetName | null>(missed.length > 0 ? 'missed' : null);
  const [order, setOrder] = useState<Order>('usual');
  const sitting = (): Sitting => ({ seat, owner, club, preferences: preferences ?? browserPreferences() });
  const controls = useControls(sitting, renderer, sheet !== null);
  const { choice, placing, lifting, ghost, showCursor } = usePicking(controls, order);
  const isWide = useIsWide();
  const unread = useUnread(seat.multiplayer?.chat, isWide || sheet === 'chat');
  const keeper = useFocusKeeper();

  const { seen, shown, phase, awaitsOwnMove } = controls.playback;
  const isSummed = phase === 'summary' || phase === 'over';
  const ended = (isSummed || phase === 'closing') && seen.ending(shown) !== null;
  const moment = { seen, position: shown, ended, choice, marks: controls.cursor.marks };
  const table = tableAt(moment, t);
  const hand = renderer.hand(table);
  const live: Live = { t, controls, narrator: new Narrator(seen, tableStyle(t)), ended, press, open };
  const afterMatch = phase === 'over' ? [...rematches(live), ...(props.afterMatch ?? [])] : [];

  function sort(): void {
    const next = ORDERS[(ORDERS.indexOf(order) + 1) % ORDERS.length];
    setOrder(next);
    controls.say(SORTED[next]);
  }

  function press(key: string): void {
    const command = [...afterMatch, ...commands].find((each) => each.key === key);
    const wanted = sheetForKey(key, live);
    const slot = order === 'usual' ? null : slotForKey(inOrder(hand, order), controls.cursor.choice, key);
    if (command) command.run();
    else if (wanted === 'chat' && isWide) document.querySelector<HTMLElement>('.table-aside input')?.focus();
    else if (wanted) open(wanted);
    else if (key === 'q' || key === 'esc')
      seat.own.length === 0 || ((club || owner) && seen.over) ? onLeave() : open('leave');
    else if (key === 'o' && hand.length > 1 && !renderer.keys?.().some((own) => own.key === key)) sort();
    else if (slot !== null) controls.lift(slot);
    else controls.press({ name: key, at: performance.now() });
  }

  useTableKeys((key) => {
    speaker.wake();
    showCursor();
    // Enter is then for what the key picks, and not for a button that had the focus.
    keeper.take();
    press(key);
  });

  return (
    <div className="table-page" data-phase={phase} data-steered={controls.cursor.steered} data-sent={awaitsOwnMove}>
      <main onMouseDown={keeper.withhold} onPointerUp={() => speaker.wake()}>
        <TableView
          {...{ ...moment, renderer, placing, lifting }}
          heading={<Heading live={live} table={table} />}
          cover={<Toasts live={live} said={unread.at(-1)} />}
          statusOf={(each) => <SeatStatus live={live} seat={each} />}
          ownRow={(ownSeat) => (
            <OwnRow {...{ live, placing }} actions={renderer.actions(table)} canSort={hand.length > 1}>
              {ownSeat}
            </OwnRow>
          )}
        >
          {ghost}
          <Notices live={live} />
          <div ref={keeper.ref} tabIndex={-1} className="focus-keeper" />
          <News live={live} unread={unread.length} />
        </TableView>
        {isSummed && (
          <Summary {...{ live, afterMatch }} unread={unread.length}>
            {props.children}
          </Summary>
        )}
        <Announcer live={live} />
      </main>
      {isWide && <Aside live={live} />}
      {sheet && <Sheets name={sheet} {...{ live, commands, missed, leaving, onLeave }} />}
    </div>
  );
}
