import { type ReactNode, useState } from 'react';
import { indexIn } from '../../client/play/keys.ts';
import type { Message } from '../../core/language/message.ts';
import { shortened } from '../../core/util/width.ts';
import type { KeyTip } from '../../games/shared/picking.ts';
import { faint } from '../drawing/palette.ts';
import { tabulated, wrapped } from '../drawing/picture.ts';
import { useNavigation } from '../tty/App.tsx';
import { useKeys } from '../tty/Keys.tsx';
import { Art } from '../widgets/Art.tsx';
import { firstInSight, listRow, movedCursor } from '../widgets/list-cursor.ts';
import { m as widgets } from '../widgets/messages.en.ts';
import { Page, when } from '../widgets/Page.tsx';

interface Props<T> {
  readonly title: string;
  /** Null for a column with no heading. */
  readonly headings: readonly (Message | null)[];
  readonly items: readonly T[];
  cells(item: T, index: number): readonly string[];
  /** Under the list, or in its place if it is empty. */
  readonly note: string;
  readonly keys: readonly KeyTip[];
  /** False if the key does nothing. Later keys wait for a promise. */
  onKey(name: string, item: T | undefined): unknown;
}

/** A page of the club's that is one list in columns. */
export function ListPage<T>({ title, headings, items, cells, note, keys, onKey }: Props<T>): ReactNode {
  const { t, area, back } = useNavigation();
  const [wanted, setCursor] = useState(0);
  const cursor = Math.max(0, Math.min(wanted, items.length - 1));
  const notes = wrapped(note, area.columns);
  const rows = area.rows - notes.length - 5;
  useKeys(({ name: key }, ignore) => {
    const name = indexIn(key, 'row') === cursor ? 'enter' : key;
    const moved = movedCursor(name, cursor, items.length - 1, rows);
    if (moved !== null) setCursor(moved);
    else if (name === 'esc') back();
    else {
      const done = onKey(name, items.at(cursor));
      return done === false ? ignore() : done;
    }
  });
  const first = firstInSight(items.length, cursor, rows);
  const [heading, ...lines] = tabulated(
    [
      headings.map((each) => (each ? t(each) : '')),
      ...items.slice(first, first + rows).map((item, index) => cells(item, first + index)),
    ],
    headings.length,
  );
  const list = lines.map((line, index) =>
    listRow(first + index, shortened(line, area.columns - 3), first + index === cursor),
  );
  return (
    <Page
      title={title}
      columns={area.columns}
      keys={[...when(items.length > 1, ['↑↓', widgets.pick]), ...keys, ['esc', widgets.back]]}
    >
      <Art>{['', ...(items.length > 0 ? [faint(`  ${heading}`), ...list, ''] : []), ...notes]}</Art>
    </Page>
  );
}
