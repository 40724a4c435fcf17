import { type ReactNode, useMemo, useState } from 'react';
import type { KeyTip } from '../../games/shared/picking.ts';
import type { Picture } from '../drawing/picture.ts';
import { useNavigation } from '../tty/App.tsx';
import { useKeys } from '../tty/Keys.tsx';
import { Art } from './Art.tsx';
import { movedCursor } from './list-cursor.ts';
import { m } from './messages.en.ts';
import { Page } from './Page.tsx';

interface Props {
  readonly title: string;
  text(columns: number): Picture;
  readonly fromEnd?: boolean;
}

const WIDEST = 100;

/** Text to scroll through. Any key that does not scroll closes it. */
export function Pager({ title, text, fromEnd = false }: Props): ReactNode {
  const { t, area, back } = useNavigation();
  const lines = useMemo(() => text(Math.min(area.columns, WIDEST)), [text, area.columns]);
  const rows = area.rows - 3;
  const last = Math.max(0, lines.length - rows);
  const [wanted, setTop] = useState(fromEnd ? last : 0);
  const top = Math.min(wanted, last);

  useKeys(({ name }) => {
    const moved = movedCursor(name === ' ' ? 'pagedown' : name, top, last, rows - 1);
    if (moved === null) back();
    else setTop(moved);
  });

  const scrolling: KeyTip[] =
    last > 0
      ? [
          ['↑↓', m.scroll],
          ['space', m.nextPage],
        ]
      : [];
  const corner = last > 0 ? `${top > 0 ? '↑' : ''}${top < last ? `↓ ${t(m.more)}` : ` ${t(m.end)}`}` : '';
  return (
    <Page title={title} corner={corner} columns={area.columns} keys={[...scrolling, ['esc', m.back], ['q', m.quit]]}>
      <Art>{['', ...lines.slice(top, top + rows)]}</Art>
    </Page>
  );
}
