import { type ReactElement, useState } from 'react';
import { m as club } from '../../client/club/messages.en.ts';
import { NOT_REMEMBERED } from '../../client/words/lobby-text.ts';
import { useLanguage } from '../language.ts';
import { leaveFor } from '../routes.ts';
import { Button } from '../widgets/Button.tsx';
import { Group } from '../widgets/Group.tsx';
import { LanguageRow } from '../widgets/LanguageSwitch.tsx';
import { NameForm } from '../widgets/NameForm.tsx';
import { Avatar, Row } from '../widgets/Row.tsx';
import { Screen, Trouble } from '../widgets/Screen.tsx';
import { Copyable, ShareLink } from '../widgets/ShareLink.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import { useAttempts } from '../widgets/use-request.ts';
import { m } from './messages.en.ts';
import { PushRow } from './PushRow.tsx';
import { type LobbyProps, useFromLobby } from './use-lobby.ts';

/** It asks before it makes a link, since the club cannot show an old one again, and a new one ends it. */
function PersonalLink({ lobby }: LobbyProps): ReactElement {
  const t = useLanguage();
  // A phone loses its connection while the link is pasted into another app, and the next connection does not have it.
  const [ways, setWays] = useState(lobby.state.link);
  const { trouble, attempt } = useAttempts();
  if (!ways)
    return (
      <div className="card stack">
        <p>{t(club.aboutLinks)}</p>
        <Trouble>{trouble}</Trouble>
        <Button onClick={() => attempt(() => lobby.ask('link', {}).then(setWays))}>{t(m.makeLink)}</Button>
      </div>
    );
  return (
    <div className="card stack">
      <p>{t(m.aboutOwnLink)}</p>
      <Trouble>{lobby.state.isRemembered ? '' : t(NOT_REMEMBERED)}</Trouble>
      {ways.link && <ShareLink label={t(club.ownLink)} link={ways.link} />}
      <details className="fold">
        <summary>{t(m.inATerminal)}</summary>
        <Copyable label={t(m.ownLine)} text={ways.command} />
      </details>
    </div>
  );
}

export function Welcome({ lobby, name, onDone }: LobbyProps & { readonly name: string; onDone(): void }): ReactElement {
  const t = useLanguage();
  const foot = (
    <div className="stack">
      <Button kind="primary" onClick={onDone}>
        {t(m.toLobby)}
      </Button>
    </div>
  );
  return (
    <Screen title={t(m.welcome({ name }))} foot={foot}>
      <PersonalLink lobby={lobby} />
    </Screen>
  );
}

/** The member's name, and their personal link. */
export function Profile({ lobby }: LobbyProps): ReactElement {
  const t = useLanguage();
  const name = useFromLobby(lobby, () => lobby.state.name ?? '');
  const [isRenaming, setRenaming] = useState(false);
  return (
    <Screen title={t(m.you)} onBack={() => leaveFor()}>
      <ul className="rows">
        <Row lead={<Avatar name={name} isHere />} title={name} onOpen={() => setRenaming(true)}>
          {t(m.rename)}
        </Row>
        <LanguageRow />
        <PushRow lobby={lobby} />
      </ul>
      <Group heading={t(club.ownLink)}>
        <PersonalLink lobby={lobby} />
      </Group>
      {isRenaming && (
        <Sheet title={t(club.yourName)} onClose={() => setRenaming(false)}>
          <NameForm
            note={t(club.renameNote)}
            action={t(m.rename)}
            start={name}
            take={(typed) => lobby.ask('name', { name: typed }).then(() => setRenaming(false))}
          />
        </Sheet>
      )}
    </Screen>
  );
}
