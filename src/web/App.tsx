import { lazy, type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import type { Message } from '../core/language/message.ts';
import { Connection, type ConnectionState } from './connection/connection.ts';
import { Guest } from './guest/Guest.tsx';
import { PickSeat } from './guest/PickSeat.tsx';
import { useLanguage } from './language.ts';
import { m } from './messages.en.ts';
import { open, useCode, useIsAlone } from './routes.ts';
import { SERVER } from './server.ts';
import { Boundary } from './widgets/Boundary.tsx';
import { Button } from './widgets/Button.tsx';
import { Door, DoorMessage } from './widgets/Door.tsx';
import { Outage, OutageContext } from './widgets/Outage.tsx';

const Club = lazy(async () => ({ default: (await import('./club/Club.tsx')).Club }));

const Alone = lazy(async () => ({ default: (await import('./alone/Alone.tsx')).Alone }));

interface StageProps {
  readonly connection: Connection;
  readonly state: ConnectionState;
  onLeave(): void;
}

function PlayAlone(): ReactNode {
  return <Button onClick={() => open('play')}>{useLanguage()(m.playAlone)}</Button>;
}

/** What the link leads to, or why it does not. Once it has, the screens stay through a lost or ended connection. */
function Stage({ connection, state, onLeave }: StageProps): ReactNode {
  const t = useLanguage();
  // A feed that another device has had is out of date, so the screens wait until it is open again.
  const [isCurrent, setCurrent] = useState(false);
  if (state.kind === (isCurrent ? 'elsewhere' : 'open')) setCurrent(!isCurrent);
  const served = isCurrent ? connection.served : null;
  const retry = (): void => connection.takeOver();
  const isAlone = useIsAlone();
  useEffect(() => (state.kind === 'outdated' && !isAlone ? location.reload() : undefined), [state, isAlone]);
  // While a member plays alone, the club only tells them of their tables.
  if (isAlone) return served?.kind === 'lobby' && <Club feed={served.feed} />;
  const news = (title: Message, why: Message, action?: Message): ReactNode => (
    <DoorMessage key={title.code} title={t(title)} why={t(why)} action={action && t(action)} onAct={retry}>
      <PlayAlone />
    </DoorMessage>
  );
  if (state.kind === 'choosing')
    return <PickSeat {...state} onPick={(seat) => connection.pick(seat)} onLookAgain={retry} />;
  if (state.kind === 'refused') return news(m.refused, state.why);
  if (state.kind === 'elsewhere') return news(m.elsewhere, state.why, m.playHere);
  if (served?.kind === 'seat') return <Guest feed={served.feed} onLeave={onLeave} />;
  if (served?.kind === 'lobby') return <Club feed={served.feed} />;
  if (state.kind === 'ended') return news(m.ended, state.why, m.tryAgain);
  if (state.kind === 'lost') return news(m.name, state.why);
  return state.kind === 'connecting' && <Door title={t(state.why)} />;
}

function Connected({ code, onLeave }: { readonly code: string; onLeave(): void }): ReactNode {
  const t = useLanguage();
  const [connection] = useState(() => new Connection(code));
  useEffect(() => () => connection.close(), [connection]);
  const state = useSyncExternalStore(connection.subscribe, () => connection.state);
  const { served } = connection;
  const isAlone = useIsAlone();
  const isOut = served !== null && !isAlone && (state.kind === 'lost' || state.kind === 'connecting');
  return (
    <OutageContext value={isOut ? t(state.why) : ''}>
      <Outage />
      {served && !isAlone && state.kind === 'ended' && (
        <div className="ending" role="alert">
          {t(state.why)}
          <Button onClick={() => connection.takeOver()}>{t(m.tryAgain)}</Button>
        </div>
      )}
      <div className={isAlone ? 'offstage' : 'stage'}>
        <Boundary isUnseen={isAlone}>
          <Stage {...{ connection, state, onLeave }} />
        </Boundary>
      </div>
    </OutageContext>
  );
}

function Link({ code }: { readonly code: string }): ReactNode {
  const t = useLanguage();
  const [hasLeft, setLeft] = useState(false);
  if (!hasLeft) return <Connected code={code} onLeave={() => setLeft(true)} />;
  return (
    <DoorMessage title={t(m.left)} why={t(m.aboutComingBack)} action={t(m.comeBack)} onAct={() => setLeft(false)}>
      <PlayAlone />
    </DoorMessage>
  );
}

/** Another link that is opened in the same tab loads no new page, so it starts afresh here. */
export function App(): ReactNode {
  const code = useCode();
  const isAlone = useIsAlone() || !SERVER;
  return (
    <>
      {isAlone && (
        <div className="stage">
          <Boundary>
            <Alone />
          </Boundary>
        </div>
      )}
      {(!isAlone || SERVER?.feed === 'lobby') && <Link key={code} code={code} />}
    </>
  );
}
