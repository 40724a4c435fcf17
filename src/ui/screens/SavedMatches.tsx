import { basename } from 'node:path';
import { type ReactNode, useContext, useMemo, useState } from 'react';
import type { Match } from '../../match/match.ts';
import { savedFiles } from '../../store/data-folder.ts';
import { loadMatch } from '../../store/record-file.ts';
import { attempt } from '../../util/errors.ts';
import { counted, printable } from '../../util/text.ts';
import { alarm, faint } from '../art/palette.ts';
import { shortened, tabulated, wrapped } from '../art/picture.ts';
import { Art } from '../parts/Art.tsx';
import { inSight, movedCursor } from '../parts/list-cursor.ts';
import { offered } from '../parts/MoveLine.tsx';
import { Page } from '../parts/Page.tsx';
import { useOpener } from '../parts/use-opener.ts';
import type { Preferences } from '../play/preferences.ts';
import { resumed } from '../play/resumed.tsx';
import { useStage } from '../terminal/App.tsx';
import { OnShow, useKeys } from '../terminal/KeyQueue.tsx';
import { Names } from '../text/names.ts';
import { matchCells } from '../text/results.ts';
import { Replay } from './Replay.tsx';
import { Review } from './Review.tsx';

const NONE_YET = 'None yet. Every match that you play is saved here by itself.';

function whoPlayed({ seats, seed }: Match): string {
  const names = new Names(seats);
  const players = seats.map(({ player }, seat) => `${names.of(seat)} (${player})`);
  return `${players.join(', ')}; seed ${shortened(printable(seed), 40)}`;
}

/** Only the files in sight are opened, so thousands of them cost nothing. */
export function SavedMatches({ preferences }: { readonly preferences: Preferences }): ReactNode {
  const { room, open, back, canGoBack } = useStage();
  const onShow = useContext(OnShow);
  const listing = useMemo(() => (onShow ? attempt(savedFiles) : []), [onShow]);
  const files = typeof listing === 'string' ? [] : listing;
  const [cursor, setCursor] = useState(0);
  const { complaint, forget, tryOpening } = useOpener();
  const rows = room.rows - 7;
  const entries = inSight(files, cursor, rows).map((file) => ({ file, match: attempt(() => loadMatch(file.path)) }));
  const entry = entries.find(({ file }) => file === files[cursor]);
  const match = typeof entry?.match === 'object' ? entry.match : null;

  useKeys(({ name }) => {
    const moved = movedCursor(name, cursor, files.length - 1, rows);
    forget();
    if (moved !== null) setCursor(moved);
    else if (name === 'esc') back();
    if (!entry || !match) return;

    if (name === 'v') open(<Review match={match} />);
    else if (name === 'r' || (name === 'enter' && match.over)) open(<Replay match={match} />);
    else if (name === 'enter') {
      tryOpening(() => resumed(match, preferences, entry.file.path));
      // It will be the last played, and so the first in the list.
      setCursor(0);
    }
  });

  const cells = entries.map(({ file, match: each }) =>
    typeof each === 'string'
      ? [shortened(printable(basename(file.path)), 30), 'damaged', '', '']
      : matchCells(each, file.savedAt),
  );
  const lines = cells.length > 0 ? tabulated(cells, 4) : [];
  const fault = [complaint, listing, entry?.match].find(
    (text): text is string => typeof text === 'string' && text !== '',
  );
  const footnote = fault ? alarm(fault) : match ? faint(whoPlayed(match)) : NONE_YET;

  return (
    <Page
      title="Saved matches"
      corner={counted(files.length, 'match', 'matches')}
      columns={room.columns}
      keys={[
        ['↑↓', 'pick'],
        ...(match?.over ? [] : [['enter', 'go on'] as const]),
        [match?.over ? 'enter' : 'r', 'replay'],
        ['v', 'review'],
        canGoBack ? ['esc', 'back'] : ['q', 'quit'],
      ]}
    >
      <Art>
        {[
          '',
          ...lines.map((line, row) => offered(shortened(line, room.columns - 3), entries[row] === entry)),
          '',
          ...wrapped(footnote, room.columns).slice(0, 3),
        ]}
      </Art>
    </Page>
  );
}
