import { Component, type ReactNode, Suspense } from 'react';
import { useLanguage } from '../language.ts';
import { m } from '../messages.en.ts';
import { Button } from './Button.tsx';
import { Door } from './Door.tsx';

function Broken(): ReactNode {
  const t = useLanguage();
  return (
    <Door title={t(m.broken)}>
      <p role="alert">{t(m.aboutReloading)}</p>
      <Button kind="primary" onClick={() => location.reload()}>
        {t(m.reload)}
      </Button>
    </Door>
  );
}

/** Shows bare felt while its screens are fetched, and a way on if they cannot be, or if they fail. */
export class Boundary extends Component<{ readonly children: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): Boundary['state'] {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    if (this.state.hasFailed) return <Broken />;
    return <Suspense fallback={<div className="stage-filler felt" />}>{this.props.children}</Suspense>;
  }
}
