import { type ReactElement, useId, useState } from 'react';
import { m } from '../../client/play/guest.en.ts';
import { asName, LONGEST_NAME } from '../../core/match/player-names.ts';
import { Failure } from '../../core/util/errors.ts';
import { useLanguage } from '../language.ts';
import { Button } from './Button.tsx';
import { Trouble } from './Screen.tsx';
import { useAttempts } from './use-request.ts';

interface NameFormProps {
  readonly note: string;
  /** The label of the button. */
  readonly action: string;
  readonly start?: string;
  /** Is given '' if the field was left empty. It throws a `Failure` if the name will not do. */
  take(name: string): Promise<unknown>;
}

export function NameForm({ note, action, start = '', take }: NameFormProps): ReactElement {
  const t = useLanguage();
  const id = useId();
  const [typed, setTyped] = useState(start);
  const { trouble, attempt } = useAttempts();
  async function submit(): Promise<void> {
    const name = typed.trim() === '' ? '' : asName(typed);
    if (name === null) throw new Failure(m.pickAnotherName);
    await take(name);
  }
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        attempt(submit);
      }}
    >
      <div className="question">
        <label htmlFor={id}>{t(m.askName)}</label>
        <input
          id={id}
          className="input"
          aria-describedby={`${id}-note`}
          autoComplete="nickname"
          autoCapitalize="words"
          enterKeyHint="go"
          value={typed}
          onChange={({ target }) => setTyped([...target.value].slice(0, LONGEST_NAME).join(''))}
        />
        <div id={`${id}-note`}>{trouble ? <Trouble>{trouble}</Trouble> : <p className="note">{note}</p>}</div>
      </div>
      <Button type="submit" kind="primary">
        {action}
      </Button>
    </form>
  );
}
