import { Component, type ReactNode, Suspense } from 'react';
import { useLanguage } from '../language.ts';
import { m } from '../messages.en.ts';
import { DoorMessage } from './Door.tsx';

function Broken(): ReactNode {
  const t = useLanguage();
  return (
    <DoorMessage title={t(m.broken)} why={t(m.aboutReloading)} action={t(m.reload)} onAct={() => location.reload()} />
  );
}

/** Shows bare felt while its screens are fetched, and a way on if they cannot be, or if they fail. */
export class Boundary extends Component<{ readonly isUnseen?: boolean; readonly children: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): Boundary['state'] {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    const isSeen = !this.props.isUnseen;
    if (this.state.hasFailed) return isSeen && <Broken />;
    return <Suspense fallback={isSeen && <div className="stage-filler felt" />}>{this.props.children}</Suspense>;
  }
}
