import { basename } from 'node:path';
import { type ReactNode, useState } from 'react';
import { m as menu } from '../../client/menu/messages.en.ts';
import { indexIn } from '../../client/play/keys.ts';
import { matchCells } from '../../client/stats/match-cells.ts';
import { checkMayDelete } from '../../coach/daily/open-daily.ts';
import type { Summary } from '../../coach/summary.ts';
import { isFinished, isWhole } from '../../coach/summary.ts';
import type { Language } from '../../core/language/message.ts';
import type { Match } from '../../core/match/match.ts';
import { Names } from '../../core/match/names.ts';
import { isHosted } from '../../core/match/seats.ts';
import { clamp } from '../../core/util/lists.ts';
import { printable } from '../../core/util/text.ts';
import { shortened } from '../../core/util/width.ts';
import type { KeyTip } from '../../games/shared/picking.ts';
import { checkMayLook } from '../../node/store/peeking.ts';
import { loadMatch } from '../../node/store/record-file.ts';
import { deleteSaved, listedEntries } from '../../node/store/saved-matches.ts';
import { alarm, faint } from '../drawing/palette.ts';
import { tabulated, wrapped } from '../drawing/picture.ts';
import { Replay } from '../replay/Replay.tsx';
import { Review } from '../review/Review.tsx';
import { playingOn, resumed } from '../sessions/LocalMatch.tsx';
import type { LocalPreferences } from '../sessions/local-preferences.ts';
import { useNavigation } from '../tty/App.tsx';
import { useKeys } from '../tty/Keys.tsx';
import { Art } from '../widgets/Art.tsx';
import { firstInSight, inSight, listRow, movedCursor } from '../widgets/list-cursor.ts';
import { m as tips } from '../widgets/messages.en.ts';
import { Page, when } from '../widgets/Page.tsx';
import { useOpener } from '../widgets/use-opener.ts';
import { useSaved } from '../widgets/use-saved.ts';
import { m } from './messages.en.ts';

function whoPlayed(t: Language, summary: Summary): string {
  const { seats, seed } = summary;
  const names = new Names(seats, { t });
  const players = seats.map(({ player }, seat) => ({ name: names.of(seat), kind: player }));
  if (isHosted(seats) && !isFinished(summary)) return t(m.playersHosted({ players }));
  return t(m.playersAndSeed({ players, seed: shortened(printable(seed), 40) }));
}

function lookAt(path: string): Match {
  const match = loadMatch(path);
  checkMayLook(match);
  return match;
}

export function SavedMatches({ preferences }: { readonly preferences: LocalPreferences }): ReactNode {
  const { t, area, back, canGoBack } = useNavigation();
  const { found: files = [], status, reread } = useSaved(listedEntries);
  const [wanted, setCursor] = useState(0);
  const [asking, setAsking] = useState(false);
  const cursor = clamp(wanted, 0, files.length - 1);
  const { complaint, forget, trying, tryOpening } = useOpener();
  const rows = area.rows - 7;
  const entries = inSight(files, cursor, rows);
  const entry = files.at(cursor);
  const summary = entry && isWhole(entry) ? entry.summary : null;
  const over = summary !== null && isFinished(summary);

  useKeys(({ name: key }, ignore) => {
    const name = indexIn(key, 'row') === cursor ? 'enter' : key;
    const moved = movedCursor(name, cursor, files.length - 1, rows);
    forget();
    if (asking) {
      setAsking(false);
      if (name === 'y' && entry) trying(() => deleteSaved(entry));
      reread();
    } else if (moved !== null) setCursor(moved);
    else if (name === 'esc' && canGoBack) back();
    else if (name === 'd' && entry)
      trying(() => {
        checkMayDelete(entry);
        setAsking(true);
      });
    else if (!entry || !summary) ignore();
    else if (name === 'v') tryOpening(() => <Review match={lookAt(entry.path)} playOn={playingOn(preferences)} />);
    else if (name === 'r' || (name === 'enter' && over)) tryOpening(() => <Replay match={lookAt(entry.path)} />);
    else if (name === 'enter') {
      tryOpening(() => resumed(entry.path, preferences));
      // It will be the last played, and so the first in the list.
      setCursor(0);
    } else ignore();
  });

  const cells = entries.map((each) =>
    isWhole(each) ? matchCells(t, each) : [shortened(printable(basename(each.path)), 30), t(menu.damaged), '', ''],
  );
  const lines = cells.length > 0 ? tabulated(cells, 4) : [];
  const fault = complaint || (entry && !isWhole(entry) ? t(entry.complaint) : '');
  const footnote = asking
    ? alarm(t(m.askDeleteMatch))
    : fault
      ? alarm(fault)
      : summary
        ? faint(whoPlayed(t, summary))
        : status || t(menu.noMatchesYet);

  const keys: KeyTip[] = [
    ['↑↓', tips.pick],
    ...when(!over, ['enter', m.goOnTip]),
    [over ? 'enter' : 'r', m.replayTip],
    ['v', m.reviewTip],
    ['d', m.deleteTip],
    canGoBack ? ['esc', tips.back] : ['q', tips.quit],
  ];

  return (
    <Page
      title={t(menu.savedMatches)}
      corner={t(m.matchCount({ count: files.length }))}
      columns={area.columns}
      keys={
        asking
          ? [
              ['y', m.deleteItTip],
              ['n', tips.keepIt],
            ]
          : keys
      }
    >
      <Art>
        {[
          '',
          ...lines.map((line, row) =>
            listRow(
              firstInSight(files.length, cursor, rows) + row,
              shortened(line, area.columns - 3),
              entries[row] === entry,
            ),
          ),
          '',
          ...wrapped(footnote, area.columns).slice(0, 3),
        ]}
      </Art>
    </Page>
  );
}
