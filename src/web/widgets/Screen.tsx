import { type ReactElement, type ReactNode, type RefObject, useEffect, useRef } from 'react';
import { useLanguage } from '../language.ts';
import { Button } from './Button.tsx';
import { m } from './messages.en.ts';
import './screen.css';

interface BarProps {
  readonly title: string;
  readonly subtitle?: string;
  readonly onBack?: () => void;
  /** At the far end of the bar. */
  readonly tools?: ReactNode;
}

/** For a screen's heading. It takes the focus that the last screen dropped, so a screen reader says where one has come. */
export function useLandingFocus(): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return heading;
}

export function Bar({ title, subtitle, onBack, tools }: BarProps): ReactElement {
  const t = useLanguage();
  return (
    <div className="bar">
      {onBack && <Button kind="quiet" icon="back" aria-label={t(m.back)} onClick={onBack} />}
      <div className="bar-titles">
        <h1 ref={useLandingFocus()} tabIndex={-1}>
          {title}
        </h1>
        {subtitle && <p>{subtitle}</p>}
      </div>
      {tools}
    </div>
  );
}

interface ScreenProps extends BarProps {
  readonly children: ReactNode;
  /** Stays in sight, under the part that scrolls. */
  readonly foot?: ReactNode;
  /** Beside the rest where there is room, and otherwise after it. */
  readonly aside?: ReactNode;
}

/** Any screen but a table: a bar, and a column that scrolls. */
export const Screen = ({ children, foot, aside, ...bar }: ScreenProps): ReactElement => (
  <div className="screen" data-has-aside={Boolean(aside)}>
    <header className="felt">
      <Bar {...bar} />
    </header>
    {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
    <main className="screen-body" tabIndex={0}>
      <div className="screen-columns">
        <div className="stack">{children}</div>
        {aside && <div className="screen-aside stack">{aside}</div>}
      </div>
    </main>
    {foot && <footer className="screen-foot">{foot}</footer>}
  </div>
);

export const Trouble = ({ children }: { readonly children: string }): ReactNode =>
  children && (
    <p className="trouble" role="alert">
      {children}
    </p>
  );

/** Stands in for an answer that has not come. */
export function Pending({ trouble = '' }: { readonly trouble?: string }): ReactElement {
  const t = useLanguage();
  return trouble ? <Trouble>{trouble}</Trouble> : <p className="note pending">{t(m.loading)}</p>;
}
