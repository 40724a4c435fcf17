import { type ReactElement, useState, useSyncExternalStore } from 'react';
import type { Conversation } from '../../client/seat/multiplayer.ts';
import { useLanguage } from '../language.ts';
import { Chat } from './Chat.tsx';
import { Icon } from './Icon.tsx';
import { m } from './messages.en.ts';
import { Row } from './Row.tsx';
import { Sheet } from './Sheet.tsx';

const ROOMY = matchMedia('(min-width: 760px) and (min-height: 560px)');

function subscribe(listener: () => void): () => void {
  ROOMY.addEventListener('change', listener);
  return () => ROOMY.removeEventListener('change', listener);
}

/** A chat beside other things: all of it on a large screen, and on a phone its last line, which opens the rest. */
export function ChatCard({ chat }: { readonly chat: Conversation }): ReactElement {
  const t = useLanguage();
  const [isOpen, setOpen] = useState(false);
  const isRoomy = useSyncExternalStore(subscribe, () => ROOMY.matches);
  const latest = chat.messages.at(-1);
  if (isRoomy)
    return (
      <div className="card chat-card">
        <Chat chat={chat} />
      </div>
    );
  return (
    <>
      <ul className="rows chat-latest" aria-live="polite">
        <Row lead={<Icon name="chat" />} title={t(m.chat)} onOpen={() => setOpen(true)}>
          {latest ? t(m.latest({ name: latest.from.name, text: latest.text })) : t(m.openChat)}
        </Row>
      </ul>
      {isOpen && (
        <Sheet title={t(m.chat)} onClose={() => setOpen(false)}>
          <Chat chat={chat} />
        </Sheet>
      )}
    </>
  );
}
