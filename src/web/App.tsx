import { lazy, type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { Connection, type ConnectionState } from './connection/connection.ts';
import { Guest } from './guest/Guest.tsx';
import { PickSeat } from './guest/PickSeat.tsx';
import { useLanguage } from './language.ts';
import { m } from './messages.en.ts';
import { useCode } from './routes.ts';
import { Boundary } from './widgets/Boundary.tsx';
import { Button } from './widgets/Button.tsx';
import { Door } from './widgets/Door.tsx';
import { Outage, OutageContext } from './widgets/Outage.tsx';

const Club = lazy(async () => ({ default: (await import('./club/Club.tsx')).Club }));

interface StageProps {
  readonly connection: Connection;
  readonly state: ConnectionState;
}

/** What the link leads to, or why it does not. Once it has, the screens stay through a lost or ended connection. */
function Stage({ connection, state }: StageProps): ReactNode {
  const t = useLanguage();
  const { served } = connection;
  const news = (title: string, why: string, action?: string): ReactNode => (
    <Door key={title} title={title}>
      <p role="alert">{why}</p>
      {action && (
        <Button kind="primary" onClick={() => connection.takeOver()}>
          {action}
        </Button>
      )}
    </Door>
  );
  if (state.kind === 'choosing')
    return <PickSeat {...state} onPick={(seat) => connection.pick(seat)} onLookAgain={() => connection.takeOver()} />;
  if (state.kind === 'refused') return news(t(m.refused), t(state.why));
  if (state.kind === 'elsewhere') return news(t(m.elsewhere), t(state.why), t(m.playHere));
  if (served?.kind === 'seat') return <Guest feed={served.feed} onLeave={() => connection.close()} />;
  if (served?.kind === 'lobby') return <Club feed={served.feed} />;
  if (state.kind === 'ended') return news(t(m.ended), t(state.why), t(m.tryAgain));
  if (state.kind === 'lost') return news(t(m.name), t(state.why));
  return state.kind === 'connecting' && <Door title={t(state.why)} />;
}

function Connected({ connection }: Pick<StageProps, 'connection'>): ReactNode {
  const t = useLanguage();
  const state = useSyncExternalStore(connection.subscribe, () => connection.state);
  const { served } = connection;
  const isOut = served !== null && (state.kind === 'lost' || state.kind === 'connecting');
  return (
    <OutageContext value={isOut ? t(state.why) : ''}>
      <Outage />
      {served && state.kind === 'ended' && (
        <div className="ending" role="alert">
          {t(state.why)}
          <Button onClick={() => connection.takeOver()}>{t(m.tryAgain)}</Button>
        </div>
      )}
      <div className="stage">
        <Boundary>
          <Stage connection={connection} state={state} />
        </Boundary>
      </div>
    </OutageContext>
  );
}

function Link({ code }: { readonly code: string }): ReactNode {
  const [connection] = useState(() => new Connection(code));
  useEffect(() => () => connection.close(), [connection]);
  return <Connected connection={connection} />;
}

/** Another link that is opened in the same tab loads no new page, so it starts afresh here. */
export function App(): ReactNode {
  const code = useCode();
  return <Link key={code} code={code} />;
}
