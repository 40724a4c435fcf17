import type { ReactElement, ReactNode } from 'react';
import type { Game } from '../../core/game/game.ts';
import { Button } from './Button.tsx';
import { Emblem } from './Emblem.tsx';
import { LanguageButton } from './LanguageSwitch.tsx';
import { useLandingFocus } from './Screen.tsx';
import './door.css';

interface DoorProps {
  readonly title: string;
  readonly game?: Game;
  readonly children?: ReactNode;
}

/** A screen on the way in or out: tiles on the felt, a heading, and a card with one question or one piece of news. */
export const Door = ({ title, game, children }: DoorProps): ReactElement => (
  <main className="door">
    <div className="door-head felt">
      <Emblem game={game} />
      <h1 ref={useLandingFocus()} tabIndex={-1}>
        {title}
      </h1>
    </div>
    {children && <div className="door-card stack">{children}</div>}
    <LanguageButton />
  </main>
);

interface DoorMessageProps {
  readonly title: string;
  readonly why: string;
  /** The label of the one button, if there is anything to be done. */
  readonly action?: string;
  onAct(): void;
  readonly children?: ReactNode;
}

export const DoorMessage = ({ title, why, action, onAct, children }: DoorMessageProps): ReactElement => (
  <Door title={title}>
    <p role="alert">{why}</p>
    {action && (
      <Button kind="primary" onClick={onAct}>
        {action}
      </Button>
    )}
    {children}
  </Door>
);
