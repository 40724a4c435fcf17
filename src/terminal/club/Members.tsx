import { type ReactNode, useState } from 'react';
import { headToHeadText, placeOf } from '../../client/words/lobby-text.ts';
import type { Lobby } from '../../room/lobby.ts';
import { alarm } from '../drawing/palette.ts';
import { useNavigation } from '../tty/App.tsx';
import { NamePrompt } from '../widgets/NamePrompt.tsx';
import { useOpener } from '../widgets/use-opener.ts';
import { ListPage } from './ListPage.tsx';
import { takeName } from './take-name.ts';

/** Everyone, where they are, and how this member has done against them. */
export function Members({ lobby }: { readonly lobby: Lobby }): ReactNode {
  const { open, back } = useNavigation();
  const [members, setMembers] = useState(() => lobby.members());
  const [results] = useState(() => new Map(lobby.headToHead().map((rival) => [rival.name, headToHeadText(rival)])));
  const { complaint, forget, trying } = useOpener();

  function rename(name: string | undefined): true | string {
    const verdict = takeName(lobby, name);
    setMembers(lobby.members());
    if (verdict === true) back();
    return verdict;
  }

  return (
    <ListPage
      title="Members"
      headings={['name', 'where', 'you against them', '']}
      items={members}
      cells={(member) => [member.name, placeOf(member), results.get(member.name) ?? '', member.isMuted ? 'muted' : '']}
      note={complaint && alarm(complaint)}
      keys={[
        ['m', 'mute or unmute'],
        ['n', 'change my name'],
      ]}
      onKey={(name, member) => {
        forget();
        if (name === 'n')
          open(
            <NamePrompt title="Your name" note="Your ratings stay with you." start={lobby.name ?? ''} take={rename} />,
          );
        else if (name === 'm' && member) trying(() => lobby.mute(member.name, !member.isMuted));
        else return false;
        setMembers(lobby.members());
        return true;
      }}
    />
  );
}
