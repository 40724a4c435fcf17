import { type ReactElement, useCallback, useState } from 'react';
import { m as club } from '../../client/club/messages.en.ts';
import { placeOf } from '../../client/words/lobby-text.ts';
import { folded } from '../../core/util/text.ts';
import type { MemberEntry } from '../../room/lobby-messages.ts';
import { useLanguage } from '../language.ts';
import { open } from '../routes.ts';
import { Button } from '../widgets/Button.tsx';
import { Rows } from '../widgets/Group.tsx';
import { Avatar, Row } from '../widgets/Row.tsx';
import { Pending, Trouble } from '../widgets/Screen.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import { useAnswer } from '../widgets/use-request.ts';
import { m } from './messages.en.ts';
import { TabScreen } from './Tabs.tsx';
import type { LobbyProps } from './use-lobby.ts';
import { useMembers } from './use-members.ts';

const MOST_WITHOUT_SEARCH = 12;

/** Everyone, where they are, and how this member has done against them. */
export function Members({ lobby }: LobbyProps): ReactElement {
  const t = useLanguage();
  const { members, trouble, toggleMute } = useMembers(lobby);
  const { value: rivals = [] } = useAnswer(useCallback(() => lobby.ask('rivals', {}), [lobby]));
  const [sought, setSought] = useState('');
  const [pickedName, pick] = useState<string | null>(null);
  const picked = members?.find(({ name }) => name === pickedName);
  const found = members?.filter(({ name }) => folded(name).includes(folded(sought)));

  function resultsAgainst({ name }: MemberEntry): string {
    const rival = rivals.find((each) => each.name === name);
    return rival ? t(m.yourResults(rival)) : '';
  }

  return (
    <TabScreen lobby={lobby} tab="members" title={t(club.members)}>
      {members && members.length > MOST_WITHOUT_SEARCH && (
        <input
          type="search"
          className="input"
          aria-label={t(m.findMember)}
          placeholder={t(m.findMember)}
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
      )}
      {!found && <Pending trouble={trouble} />}
      {found?.length === 0 && <p className="note">{t(m.noSuchMember)}</p>}
      <Rows items={found ?? []}>
        {(member) => (
          <Row
            key={member.name}
            lead={<Avatar {...member} />}
            title={member.name}
            trail={
              <>
                {placeOf(t, member)}
                {member.isMuted && <span className="pill">{t(club.muted)}</span>}
              </>
            }
            onOpen={() => (member.name === lobby.state.name ? open('you') : pick(member.name))}
          >
            {resultsAgainst(member)}
          </Row>
        )}
      </Rows>
      {picked && (
        <Sheet title={picked.name} onClose={() => pick(null)}>
          <p>{resultsAgainst(picked) || t(m.notPlayed)}</p>
          <Button kind="primary" onClick={() => open('new', encodeURIComponent(picked.name))}>
            {t(m.invite({ name: picked.name }))}
          </Button>
          {picked.table !== null && (
            <Button onClick={() => open('table', String(picked.table))}>{t(m.watchTable({ id: picked.table }))}</Button>
          )}
          <Button onClick={() => toggleMute(picked)}>{t(picked.isMuted ? m.unmute : m.mute)}</Button>
          <p className="note">{t(m.aboutMuting)}</p>
          <Trouble>{trouble}</Trouble>
        </Sheet>
      )}
    </TabScreen>
  );
}
