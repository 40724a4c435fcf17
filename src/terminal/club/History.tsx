import { type ReactNode, useState } from 'react';
import { m as club } from '../../client/club/messages.en.ts';
import { daysIn } from '../../client/words/days.ts';
import { pastMatchCells } from '../../client/words/lobby-text.ts';
import type { PastMatch } from '../../room/lobby-messages.ts';
import { alarm } from '../drawing/palette.ts';
import { useNavigation } from '../tty/App.tsx';
import { when } from '../widgets/Page.tsx';
import { useOpener } from '../widgets/use-opener.ts';
import { AtTable, lookBackInClub, type MemberProps } from './AtTable.tsx';
import { ListPage } from './ListPage.tsx';
import { m } from './screens.en.ts';

export function History({ matches, ...props }: MemberProps & { readonly matches: readonly PastMatch[] }): ReactNode {
  const { lobby } = props;
  const { t, terminal, replace } = useNavigation();
  const [dayOf] = useState(() => daysIn(terminal.timeZone));
  const { complaint, trying, tryOpening } = useOpener();
  return (
    <ListPage
      title={t(club.history)}
      headings={[null, m.dayColumn, m.gameColumn, m.verdictColumn, m.scoresColumn]}
      items={matches}
      cells={(match) => [String(match.id), t(dayOf(match.endedAt)), ...pastMatchCells(t, match)]}
      note={matches.length > 0 ? complaint && alarm(complaint) : t(club.noMatches)}
      keys={when(matches.length > 0, ['enter', m.replayTip], ['v', m.reviewTip], ['n', m.rematchTip])}
      onKey={(name, match) => {
        if (!match || !['enter', 'r', 'v', 'n'].includes(name)) return false;
        const { id, seat } = match;
        if (name === 'n')
          return trying(async () => replace(<AtTable {...props} id={await lobby.ask('rematch', { id })} />));
        return tryOpening(lookBackInClub(lobby, id, [seat])[name === 'v' ? 'review' : 'replay']);
      }}
    />
  );
}
