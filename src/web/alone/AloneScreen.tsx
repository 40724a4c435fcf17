import { type ReactElement, type ReactNode, useEffect } from 'react';
import { takeUpNewVersion } from '../offline/register.ts';
import { leaveFor } from '../routes.ts';
import { SERVER } from '../server.ts';
import { LanguageButton } from '../widgets/LanguageSwitch.tsx';
import { Screen } from '../widgets/Screen.tsx';
import { type Tab, TabBar } from '../widgets/TabBar.tsx';
import { m } from './messages.en.ts';

const TABS: readonly Tab[] = [
  { route: ['play'], icon: 'tile', label: m.playTab },
  { route: ['learn'], icon: 'bulb', label: m.learnTab },
  { route: ['pad'], icon: 'pencil', label: m.padTab },
  { route: ['saved'], icon: 'clock', label: m.savedTab },
];

interface AloneScreenProps {
  readonly tab: 'play' | 'learn' | 'saved';
  readonly title: string;
  readonly subtitle?: string;
  readonly aside?: ReactNode;
  readonly children: ReactNode;
}

/** One of the app's main screens. These lie between matches, so a new version is taken up here. */
export function AloneScreen({ tab, ...screen }: AloneScreenProps): ReactElement {
  useEffect(() => {
    const leaving = new AbortController();
    // With no network there is no new version to look for.
    takeUpNewVersion(leaving.signal).catch(() => {});
    return () => leaving.abort();
  }, []);
  const foot = <TabBar label={m.tabs} tabs={TABS} current={TABS.findIndex(({ route }) => route[0] === tab)} />;
  const onBack = SERVER && tab === 'play' ? () => leaveFor() : undefined;
  return <Screen {...screen} {...{ foot, onBack }} tools={tab === 'play' && <LanguageButton />} />;
}
