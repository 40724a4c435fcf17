import type { ReactNode } from 'react';
import { useState } from 'react';
import { chunks } from '../../core/util/lists.ts';
import type { Link } from '../../room/ways-in.ts';
import { lightOnDark } from '../drawing/palette.ts';
import type { Picture } from '../drawing/picture.ts';
import { wrapped } from '../drawing/picture.ts';
import { useNavigation } from '../tty/App.tsx';
import { useKeys } from '../tty/Keys.tsx';
import { Art, Middle } from '../widgets/Art.tsx';
import { Page, when } from '../widgets/Page.tsx';
import { m } from './messages.en.ts';

interface Props {
  /** Each link, under a title that says whom it is for. */
  readonly links: readonly (readonly [title: string, link: Link])[];
}

/** Two rows of squares to a line. The light ones are drawn, so that it reads on a dark terminal with no colour too. */
function qrPicture(dark: readonly (readonly boolean[])[]): Picture {
  return chunks(dark, 2).map(([upper, lower]) =>
    lightOnDark(upper.map((isDark, column) => '█▄▀ '[Number(isDark) + 2 * Number(lower?.[column] ?? true)]).join('')),
  );
}

/** One link at a time, for a phone's camera. */
export function QrCodes({ links }: Props): ReactNode {
  const { t, area, terminal, back } = useNavigation();
  const [index, setIndex] = useState(0);
  const [title, link] = links[index];
  useKeys(({ name: key }) => {
    if (key === 'left' || key === 'right') setIndex((index + (key === 'left' ? links.length - 1 : 1)) % links.length);
    else back();
  });
  const picture = qrPicture(link.qrCode);
  const trouble = terminal.ascii
    ? t(m.qrNotInAscii)
    : picture.length > area.rows - 2 && t(m.qrNeedsRows({ rows: picture.length + 2 }));
  return (
    <Page
      title={title}
      columns={area.columns}
      keys={[...when(links.length > 1, ['←→', m.anotherGuest]), ['esc', m.back]]}
    >
      <Middle>
        <Art>{trouble ? [trouble, '', ...wrapped(link.url, area.columns)] : picture}</Art>
      </Middle>
    </Page>
  );
}
