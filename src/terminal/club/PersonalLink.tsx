import { type ReactNode, useState } from 'react';
import { m as club } from '../../client/club/messages.en.ts';
import type { Lobby } from '../../client/lobby.ts';
import { personalLines } from '../../client/words/lobby-text.ts';
import { alarm, strong } from '../drawing/palette.ts';
import { wrapped } from '../drawing/picture.ts';
import { m as multiplayer } from '../multiplayer/messages.en.ts';
import { QrCodes } from '../multiplayer/QrCodes.tsx';
import { useSelectableText } from '../multiplayer/use-selectable-text.ts';
import { useNavigation } from '../tty/App.tsx';
import { useKeys } from '../tty/Keys.tsx';
import { Art, Middle } from '../widgets/Art.tsx';
import { m as widgets } from '../widgets/messages.en.ts';
import { Page, when } from '../widgets/Page.tsx';
import { useOpener } from '../widgets/use-opener.ts';
import { m } from './screens.en.ts';

/** This page asks before it makes a link, since the club cannot show an old code again, and a new one ends it. */
export function PersonalLink({ lobby }: { readonly lobby: Lobby }): ReactNode {
  const { t, area, open, back } = useNavigation();
  const [ways, setWays] = useState(lobby.state.link);
  const { complaint, trying } = useOpener();
  useSelectableText(true);
  useKeys(({ name }, ignore) => {
    if (name === 'esc') back();
    else if (name === 'enter' && !ways) return trying(() => lobby.ask('link', {}).then(setWays));
    else if (name === 'c' && ways?.link) open(<QrCodes links={[[lobby.state.name ?? '', ways.link]]} />);
    else ignore();
  });
  const [heading, ...lines] = ways ? personalLines(t, ways) : [complaint ? alarm(complaint) : t(club.aboutLinks)];
  return (
    <Page
      title={t(club.ownLink)}
      columns={area.columns}
      keys={[
        ...when(!ways, ['enter', m.newLinkTip]),
        ...when(ways?.link, ['c', multiplayer.qrCode]),
        ['esc', widgets.back],
      ]}
    >
      <Middle>
        <Art>{[heading, '', ...lines.map((line) => strong(line))].flatMap((line) => wrapped(line, area.columns))}</Art>
      </Middle>
    </Page>
  );
}
