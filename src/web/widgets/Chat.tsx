import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import type { Conversation } from '../../client/seat/multiplayer.ts';
import { NOT_SENT } from '../../client/words/chat.ts';
import { sorry } from '../../client/words/lobby-text.ts';
import { causeOf } from '../../core/util/errors.ts';
import { type ChatLine, PHRASES } from '../../room/chat.ts';
import { worded } from '../../room/wording.ts';
import { useLanguage } from '../language.ts';
import { Button } from './Button.tsx';
import { m } from './messages.en.ts';
import './chat.css';

/** One for the page, so that what is being typed outlasts a closed sheet, a reconnect and the start of a match. */
let keptDraft = '';

interface ChatProps {
  /** The parent draws again when something is said. */
  readonly chat: Conversation;
  /** Called once the server has a message. */
  readonly onSent?: () => void;
}

function Lines({ messages }: Pick<Conversation, 'messages'>): ReactElement {
  const t = useLanguage();
  const log = useRef<HTMLDivElement>(null);
  const latest = messages.at(-1);
  useLayoutEffect(() => {
    if (latest) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [latest]);
  const speaker = ({ from: { name, isOnlooker } }: ChatLine): string =>
    worded(t, isOnlooker ? m.onlooker({ name }) : name);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <div ref={log} className="chat-lines" role="log" aria-label={t(m.chat)} tabIndex={0}>
      {!latest && <p className="chat-empty">{t(m.nothingSaid)}</p>}
      {messages.map((line) => (
        <p key={`${line.at} ${line.from.id} ${worded(t, line.text)}`}>
          <b dir="auto">{speaker(line)}</b> <span dir="auto">{worded(t, line.text)}</span>
        </p>
      ))}
    </div>
  );
}

export function Chat({ chat, onSent }: ChatProps): ReactElement {
  const t = useLanguage();
  const [draft, setDraft] = useState(keptDraft);
  const [trouble, setTrouble] = useState('');
  const [isSending, setSending] = useState(false);

  function keep(text: string): void {
    keptDraft = text;
    setDraft(text);
    setTrouble('');
  }

  /** False unless the server has the message. */
  async function say(text: string): Promise<boolean> {
    if (isSending) return false;
    setSending(true);
    try {
      const refusal = await chat.say(text);
      setTrouble(refusal === null || refusal === 'empty' ? '' : t(NOT_SENT[refusal]));
      if (refusal === null) onSent?.();
      return refusal === null;
    } catch (error) {
      setTrouble(sorry(t, causeOf(error)));
      return false;
    } finally {
      setSending(false);
    }
  }

  async function sendDraft(): Promise<void> {
    if (draft.trim() === '' || !(await say(draft))) return;
    // More may have been typed while it was on its way.
    if (keptDraft.startsWith(draft)) keep(keptDraft.slice(draft.length));
  }

  return (
    <div className="chat">
      <Lines messages={chat.messages} />
      <fieldset className="chat-phrases" aria-label={t(m.phrases)}>
        {PHRASES.map((phrase, index) => (
          <Button key={phrase.code} onClick={() => void say(String(index + 1))}>
            {t(phrase)}
          </Button>
        ))}
      </fieldset>
      <p className="chat-trouble" role="alert">
        {trouble}
      </p>
      <form
        className="chat-form"
        onSubmit={(event) => {
          event.preventDefault();
          void sendDraft();
        }}
      >
        <input
          aria-label={t(m.message)}
          placeholder={t(m.message)}
          autoComplete="off"
          enterKeyHint="send"
          value={draft}
          onChange={({ target }) => keep(target.value)}
        />
        <Button
          type="submit"
          kind="primary"
          icon="send"
          aria-label={t(m.send)}
          aria-disabled={isSending}
          // The field keeps the focus, so a phone's keyboard stays up.
          onMouseDown={(event) => event.preventDefault()}
        />
      </form>
    </div>
  );
}
