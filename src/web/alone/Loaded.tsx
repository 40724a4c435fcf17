import type { ReactElement, ReactNode } from 'react';
import type { Message } from '../../core/language/message.ts';
import { useLanguage } from '../language.ts';
import { leaveFor } from '../routes.ts';
import { Button } from '../widgets/Button.tsx';
import { Door, DoorMessage } from '../widgets/Door.tsx';
import { m as widgets } from '../widgets/messages.en.ts';
import { useAnswer } from '../widgets/use-request.ts';
import { m } from './messages.en.ts';

export function CannotOpen({ why }: { readonly why: string }): ReactElement {
  const t = useLanguage();
  return <DoorMessage title={t(m.cannotOpen)} why={why} action={t(widgets.back)} onAct={() => leaveFor('play')} />;
}

/** Bare felt, or for work that may take seconds, what that is and a way out. */
export function Waiting({ doing }: { readonly doing?: Message }): ReactElement {
  const t = useLanguage();
  if (!doing) return <div className="stage-filler felt" />;
  return (
    <Door title={t(doing)}>
      <progress aria-label={t(doing)} />
      <Button onClick={() => leaveFor('learn')}>{t(widgets.back)}</Button>
    </Door>
  );
}

interface LoadedProps<T> {
  /** It is asked again whenever it is another function. */
  load(): Promise<T>;
  readonly doing?: Message;
  children?(value: T): ReactNode;
}

/** A screen that needs something from the store or the worker first. */
export function Loaded<T>({ load, doing, children }: LoadedProps<T>): ReactNode {
  const { value, trouble } = useAnswer(load);
  if (trouble) return <CannotOpen why={trouble} />;
  return value === undefined || !children ? <Waiting doing={doing} /> : children(value);
}
