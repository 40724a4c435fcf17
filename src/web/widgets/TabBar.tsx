import type { ReactElement, ReactNode } from 'react';
import type { Message } from '../../core/language/message.ts';
import { useLanguage } from '../language.ts';
import { leaveFor, open, type Route, replaceWith } from '../routes.ts';
import { Icon, type IconName } from './Icon.tsx';
import './tabs.css';

export interface Tab {
  readonly route: Route;
  readonly icon: IconName;
  readonly label: Message;
  readonly badge?: ReactNode;
}

interface TabBarProps {
  readonly label: Message;
  readonly tabs: readonly Tab[];
  readonly current: number;
}

/** The way between an app's main screens. However many have been looked at, one Back leads to the first. */
export function TabBar({ label, tabs, current }: TabBarProps): ReactElement {
  const t = useLanguage();
  const go = (to: number): void => (to === 0 ? leaveFor : current === 0 ? open : replaceWith)(...tabs[to].route);
  return (
    <nav className="tabs" aria-label={t(label)}>
      {tabs.map((tab, index) => (
        <button
          key={tab.icon}
          type="button"
          aria-current={index === current && 'page'}
          onClick={() => index !== current && go(index)}
        >
          <Icon name={tab.icon} />
          {t(tab.label)}
          {tab.badge}
        </button>
      ))}
    </nav>
  );
}
