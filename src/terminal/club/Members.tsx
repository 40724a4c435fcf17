import { type ReactNode, useState } from 'react';
import type { Lobby } from '../../client/lobby.ts';
import { headToHeadText, placeOf } from '../../client/words/lobby-text.ts';
import type { HeadToHead, MemberEntry } from '../../room/lobby-messages.ts';
import { alarm } from '../drawing/palette.ts';
import type { LatePage } from '../tty/App.tsx';
import { useNavigation } from '../tty/App.tsx';
import { NamePrompt } from '../widgets/NamePrompt.tsx';
import { useOpener } from '../widgets/use-opener.ts';
import { ListPage } from './ListPage.tsx';
import { takeName } from './take-name.ts';

interface Props {
  readonly lobby: Lobby;
  readonly first: readonly MemberEntry[];
  readonly rivals: readonly HeadToHead[];
}

/** Everyone, where they are, and how this member has done against them. */
function Members({ lobby, first, rivals }: Props): ReactNode {
  const { open, back } = useNavigation();
  const [members, setMembers] = useState(first);
  const results = new Map(rivals.map((rival) => [rival.name, headToHeadText(rival)]));
  const { complaint, forget, trying } = useOpener();
  const refresh = (): Promise<void> => lobby.ask('members', {}).then(setMembers);

  async function rename(name: string | undefined): Promise<true | string> {
    const verdict = await takeName(lobby, name);
    await refresh();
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
        const start = lobby.state.name ?? '';
        if (name === 'n')
          return open(<NamePrompt title="Your name" note="Your ratings stay with you." start={start} take={rename} />);
        if (name !== 'm' || !member) return false;
        return trying(() => lobby.ask('mute', { name: member.name, isMuted: !member.isMuted }).then(refresh));
      }}
    />
  );
}

export async function membersPage(lobby: Lobby): LatePage {
  const [first, rivals] = await Promise.all([lobby.ask('members', {}), lobby.ask('rivals', {})]);
  return <Members {...{ lobby, first, rivals }} />;
}
