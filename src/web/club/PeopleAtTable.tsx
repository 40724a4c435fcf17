import type { ReactElement } from 'react';
import { useLanguage } from '../language.ts';
import { Button } from '../widgets/Button.tsx';
import { Rows } from '../widgets/Group.tsx';
import { Avatar, Row } from '../widgets/Row.tsx';
import { Pending, Trouble } from '../widgets/Screen.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import { m } from './messages.en.ts';
import type { LobbyProps } from './use-lobby.ts';
import { useMembers } from './use-members.ts';

/** The players and onlookers, any of whom can be muted without leaving the table. */
export function PeopleAtTable({
  lobby,
  id,
  onClose,
}: LobbyProps & { readonly id: number; onClose(): void }): ReactElement {
  const t = useLanguage();
  const { members, trouble, toggleMute } = useMembers(lobby, true);
  const others = members?.filter(({ name, table }) => table === id && name !== lobby.state.name);
  return (
    <Sheet title={t(m.atThisTable)} onClose={onClose}>
      {!others && !trouble && <Pending />}
      <Rows items={others ?? []}>
        {(member) => (
          <Row
            key={member.name}
            lead={<Avatar {...member} />}
            title={member.name}
            tool={<Button onClick={() => toggleMute(member)}>{t(member.isMuted ? m.unmute : m.mute)}</Button>}
          />
        )}
      </Rows>
      <Trouble>{trouble}</Trouble>
      {others && <p className="note">{t(others.length > 0 ? m.aboutMuting : m.nobodyElse)}</p>}
    </Sheet>
  );
}
