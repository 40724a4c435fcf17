import { type ReactNode, useState } from 'react';
import { daysIn } from '../../client/words/days.ts';
import { pastMatchCells } from '../../client/words/lobby-text.ts';
import { alarm } from '../drawing/palette.ts';
import { useNavigation } from '../tty/App.tsx';
import { when } from '../widgets/Page.tsx';
import { useOpener } from '../widgets/use-opener.ts';
import { AtTable, type MemberProps } from './AtTable.tsx';
import { ListPage } from './ListPage.tsx';

export function History(props: MemberProps): ReactNode {
  const { lobby } = props;
  const { terminal, open, replace } = useNavigation();
  const [{ matches, dayOf }] = useState(() => ({ matches: lobby.history(), dayOf: daysIn(terminal.timeZone) }));
  const { complaint, trying } = useOpener();
  return (
    <ListPage
      title="Your matches"
      headings={['', 'day', 'game', 'you', 'scores']}
      items={matches}
      cells={(match) => [String(match.id), dayOf(match.endedAt), ...pastMatchCells(match)]}
      note={matches.length > 0 ? complaint && alarm(complaint) : 'None yet. Every match that you finish is kept here.'}
      keys={when(matches.length > 0, ['enter', 'replay'], ['v', 'review'], ['n', 'rematch'])}
      onKey={(name, match) => {
        if (!match || !['enter', 'r', 'v', 'n'].includes(name)) return false;
        if (name === 'n') trying(() => replace(<AtTable {...props} id={lobby.rematch(match.id)} />));
        else open(lobby.lookBack(match)[name === 'v' ? 'review' : 'replay']());
        return true;
      }}
    />
  );
}
