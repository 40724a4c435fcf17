import { type ReactNode, useState } from 'react';
import { m as club } from '../../client/club/messages.en.ts';
import { takeName } from '../../client/club/take-name.ts';
import type { Lobby } from '../../client/lobby.ts';
import { headToHeadText, placeOf } from '../../client/words/lobby-text.ts';
import type { HeadToHead, MemberEntry } from '../../room/lobby-messages.ts';
import { alarm } from '../drawing/palette.ts';
import type { LatePage } from '../tty/App.tsx';
import { useNavigation } from '../tty/App.tsx';
import { NamePrompt } from '../widgets/NamePrompt.tsx';
import { useOpener } from '../widgets/use-opener.ts';
import { ListPage } from './ListPage.tsx';
import { m } from './screens.en.ts';

interface Props {
  readonly lobby: Lobby;
  readonly first: readonly MemberEntry[];
  readonly rivals: readonly HeadToHead[];
}

/** Everyone, where they are, and how this member has done against them. */
function Members({ lobby, first, rivals }: Props): ReactNode {
  const { t, open, back } = useNavigation();
  const [members, setMembers] = useState(first);
  const results = new Map(rivals.map((rival) => [rival.name, headToHeadText(t, rival)]));
  const { complaint, forget, trying } = useOpener();
  const refresh = (): Promise<void> => lobby.ask('members', {}).then(setMembers);

  async function rename(name: string | undefined): Promise<true | string> {
    const verdict = await takeName(t, lobby, name);
    await refresh();
    if (verdict === true) back();
    return verdict;
  }

  return (
    <ListPage
      title={t(club.members)}
      headings={[club.nameColumn, m.whereColumn, m.headToHeadColumn, null]}
      items={members}
      cells={(member) => [
        member.name,
        placeOf(t, member),
        results.get(member.name) ?? '',
        member.isMuted ? t(club.muted) : '',
      ]}
      note={complaint && alarm(complaint)}
      keys={[
        ['m', m.muteTip],
        ['n', m.renameTip],
      ]}
      onKey={(name, member) => {
        forget();
        const start = lobby.state.name ?? '';
        if (name === 'n')
          return open(<NamePrompt title={t(club.yourName)} note={t(club.renameNote)} start={start} take={rename} />);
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
