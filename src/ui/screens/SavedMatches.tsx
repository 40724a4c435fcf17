import { basename } from 'node:path';
import { type ReactNode, useState } from 'react';
import type { Match } from '../../match/match.ts';
import { isHosted } from '../../match/seats.ts';
import { checkMayLook } from '../../store/peeking.ts';
import { loadMatch } from '../../store/record-file.ts';
import { isWhole, savedEntries } from '../../store/saved-matches.ts';
import type { Summary } from '../../store/summary.ts';
import { isFinished } from '../../store/summary.ts';
import { counted, printable } from '../../util/text.ts';
import { alarm, faint } from '../art/palette.ts';
import { shortened, tabulated, wrapped } from '../art/picture.ts';
import { Art } from '../parts/Art.tsx';
import { inSight, movedCursor, offered } from '../parts/list-cursor.ts';
import { Page } from '../parts/Page.tsx';
import type { Preferences } from '../play/preferences.ts';
import { useNavigation } from '../terminal/App.tsx';
import { useKeys } from '../terminal/Keys.tsx';
import { Names } from '../text/names.ts';
import { matchCells } from '../text/results.ts';
import { playingOn, resumed } from './LocalMatch.tsx';
import { Replay } from './Replay.tsx';
import { Review } from './Review.tsx';
import { useOpener } from './use-opener.ts';
import { useSaved } from './use-saved.ts';

const NONE_YET = 'None yet. Every match that you play is saved here by itself.';

function whoPlayed(summary: Summary): string {
  const { seats, seed } = summary;
  const names = new Names(seats);
  const players = seats.map(({ player }, seat) => `${names.of(seat)} (${player})`);
  if (isHosted(seats) && !isFinished(summary)) return `${players.join(', ')}; hosted`;
  return `${players.join(', ')}; seed ${shortened(printable(seed), 40)}`;
}

function lookAt(path: string): Match {
  const match = loadMatch(path);
  checkMayLook(match);
  return match;
}

export function SavedMatches({ preferences }: { readonly preferences: Preferences }): ReactNode {
  const { area, back, canGoBack } = useNavigation();
  const { found: files = [], status } = useSaved(savedEntries);
  const [cursor, setCursor] = useState(0);
  const { complaint, forget, tryOpening } = useOpener();
  const rows = area.rows - 7;
  const entries = inSight(files, cursor, rows);
  const entry = files.at(cursor);
  const summary = entry && isWhole(entry) ? entry.summary : null;
  const over = summary !== null && isFinished(summary);

  useKeys(({ name }) => {
    const moved = movedCursor(name, cursor, files.length - 1, rows);
    forget();
    if (moved !== null) setCursor(moved);
    else if (name === 'esc') back();
    if (!entry || !summary) return;

    if (name === 'v') tryOpening(() => <Review match={lookAt(entry.path)} playOn={playingOn(preferences)} />);
    else if (name === 'r' || (name === 'enter' && over)) tryOpening(() => <Replay match={lookAt(entry.path)} />);
    else if (name === 'enter') {
      tryOpening(() => resumed(entry.path, preferences));
      // It will be the last played, and so the first in the list.
      setCursor(0);
    }
  });

  const cells = entries.map((each) =>
    isWhole(each) ? matchCells(each) : [shortened(printable(basename(each.path)), 30), 'damaged', '', ''],
  );
  const lines = cells.length > 0 ? tabulated(cells, 4) : [];
  const fault = complaint || (entry && !isWhole(entry) ? entry.complaint : '');
  const footnote = fault ? alarm(fault) : summary ? faint(whoPlayed(summary)) : status || NONE_YET;

  return (
    <Page
      title="Saved matches"
      corner={counted(files.length, 'match', 'matches')}
      columns={area.columns}
      keys={[
        ['↑↓', 'pick'],
        ...(over ? [] : [['enter', 'go on'] as const]),
        [over ? 'enter' : 'r', 'replay'],
        ['v', 'review'],
        canGoBack ? ['esc', 'back'] : ['q', 'quit'],
      ]}
    >
      <Art>
        {[
          '',
          ...lines.map((line, row) => offered(shortened(line, area.columns - 3), entries[row] === entry)),
          '',
          ...wrapped(footnote, area.columns).slice(0, 3),
        ]}
      </Art>
    </Page>
  );
}
