import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { m as club } from '../../client/club/messages.en.ts';
import type { Lobby } from '../../client/lobby.ts';
import { gameNamed } from '../../games/catalogue.ts';
import type { TableEntry } from '../../room/lobby-messages.ts';
import { alarm, strong } from '../drawing/palette.ts';
import { wrapped } from '../drawing/picture.ts';
import type { LatePage } from '../tty/App.tsx';
import { useNavigation } from '../tty/App.tsx';
import { useKeys } from '../tty/Keys.tsx';
import { Art, Middle } from '../widgets/Art.tsx';
import { Page, when } from '../widgets/Page.tsx';
import { useOpener } from '../widgets/use-opener.ts';
import { m } from './screens.en.ts';

interface Props {
  readonly lobby: Lobby;
  readonly table: TableEntry;
  readonly mayAbort: boolean;
}

/** Asks before a match is resigned or called off. Enter does neither, since it may have been meant for the table. */
function GiveUp({ lobby, table, mayAbort }: Props): ReactNode {
  const { t, area, back } = useNavigation();
  const { complaint, trying } = useOpener();
  const isAnswered = useRef(false);
  const { id, hasBegun: mayResign } = table;
  // The match may end by itself, or by another's doing, while the question is on show.
  useLayoutEffect(
    () => lobby.subscribe((event) => event.kind === 'closed' && event.id === id && !isAnswered.current && back()),
    [lobby, id, back],
  );
  useKeys(({ name }, ignore) => {
    const action = name === 'y' && mayResign ? 'resign' : name === 'a' && mayAbort ? 'abort' : null;
    isAnswered.current = action !== null;
    if (action) return trying(() => lobby.ask(action, { id }).then(back));
    return name === 'esc' || name === 'n' ? back() : ignore();
  });
  const lines = [
    strong(t(club.askGiveUp({ id }))),
    '',
    ...(mayResign ? [t(m.howToResign({ rated: table.rated }))] : []),
    ...(mayAbort ? [t(m.howToCallOff)] : []),
    ...(complaint ? ['', alarm(complaint)] : []),
  ];
  return (
    <Page
      title={t(gameNamed(table.game).name)}
      columns={area.columns}
      keys={[
        ['esc', m.keepPlayingTip],
        ...when(mayResign, ['y', m.resignTip]),
        ...when(mayAbort, ['a', m.callItOffTip]),
      ]}
    >
      <Middle>
        <Art>{lines.flatMap((line) => wrapped(line, area.columns))}</Art>
      </Middle>
    </Page>
  );
}

/** The page is null if the member has no seat there any more. */
export async function giveUpPage(lobby: Lobby, id: number): LatePage {
  const mayAbort = await lobby.ask('may-abort', { id }).catch(() => null);
  const table = lobby.table(id);
  return mayAbort === null || !table ? null : <GiveUp {...{ lobby, table, mayAbort }} />;
}
