import { type ReactNode, useState } from 'react';
import { useNavigation } from '../terminal/App.tsx';
import { when } from '../widgets/Page.tsx';
import { ListPage } from './ListPage.tsx';
import type { Lobby } from './lobby.ts';
import { pastMatchCells } from './lobby-text.ts';

export function History({ lobby }: { readonly lobby: Lobby }): ReactNode {
  const { open } = useNavigation();
  const [matches] = useState(() => lobby.history());
  return (
    <ListPage
      title="Your matches"
      headings={['', 'day', 'game', 'you', 'scores']}
      items={matches}
      cells={(match) => [String(match.id), ...pastMatchCells(match)]}
      note={matches.length > 0 ? '' : 'None yet. Every match that you finish is kept here.'}
      keys={when(matches.length > 0, ['enter', 'replay'], ['v', 'review'])}
      onKey={(name, match) => {
        if (!match || !['enter', 'r', 'v'].includes(name)) return false;
        open(lobby.lookBack(match)[name === 'v' ? 'review' : 'replay']());
        return true;
      }}
    />
  );
}
