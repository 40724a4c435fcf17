import { type ReactNode, useState } from 'react';
import type { Lobby } from '../../room/lobby.ts';
import { alarm, strong } from '../drawing/palette.ts';
import { wrapped } from '../drawing/picture.ts';
import { useNavigation } from '../tty/App.tsx';
import { useKeys } from '../tty/Keys.tsx';
import { Art, Middle } from '../widgets/Art.tsx';
import { Page, when } from '../widgets/Page.tsx';
import { useOpener } from '../widgets/use-opener.ts';

/** Asks before a match is resigned or called off. Enter does neither, since it may have been meant for the table. */
export function GiveUp({ lobby, id }: { readonly lobby: Lobby; readonly id: number }): ReactNode {
  const { area, back } = useNavigation();
  const { complaint, trying } = useOpener();
  const [{ mayAbort, table }] = useState(() => ({ mayAbort: lobby.mayAbort(id), table: lobby.table(id) }));
  const mayResign = table?.hasBegun;
  useKeys(({ name }, ignore) => {
    const action = name === 'y' && mayResign ? 'resign' : name === 'a' && mayAbort ? 'abort' : null;
    if (action) {
      trying(() => {
        void lobby[action](id);
        back();
      });
    } else if (name === 'esc' || name === 'n') back();
    else ignore();
  });
  const lines = [
    strong(`Give up the match at table ${id}?`),
    '',
    ...(mayResign ? [`y resigns it. That counts as a loss${table.rated ? ', and is rated' : ''}.`] : []),
    ...(mayAbort ? ['a calls it off, with no result for anyone.'] : []),
    ...(complaint ? ['', alarm(complaint)] : []),
  ];
  return (
    <Page
      title={table?.game.name ?? ''}
      columns={area.columns}
      keys={[['esc', 'keep playing'], ...when(mayResign, ['y', 'resign']), ...when(mayAbort, ['a', 'call it off'])]}
    >
      <Middle>
        <Art>{lines.flatMap((line) => wrapped(line, area.columns))}</Art>
      </Middle>
    </Page>
  );
}
