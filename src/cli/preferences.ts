import { SPEEDS } from '../client/play/preferences.ts';
import { readChoice } from '../core/game/options.ts';
import { asName } from '../core/match/player-names.ts';
import type { Settings } from '../node/store/settings.ts';
import { settingsFile } from '../node/store/settings.ts';
import type { LocalPreferences } from '../terminal/sessions/local-preferences.ts';
import type { PlayFlags } from './flags.ts';
import { botTimeoutFrom } from './flags.ts';
import type { HostFlags } from './hosting.ts';
import { hostingFrom } from './hosting.ts';
import { m } from './messages.en.ts';
import { settingsNow } from './settings-now.ts';
import { terminal } from './stdio.ts';

/** A flag wins over a setting, and is not remembered. */
export function preferencesFrom(flags: PlayFlags & HostFlags): LocalPreferences {
  const { values: settings, complaint } = settingsNow();
  const preferences: LocalPreferences = {
    speed: readChoice(SPEEDS, flags.speed ?? settings.speed ?? 'normal', '--speed'),
    // A script should get the same lines whoever runs it.
    marks: flags.marks ?? (!terminal.interactive || (settings.marks ?? true)),
    autoKnock: settings.autoKnock,
    name: (terminal.interactive && asName(settings.name ?? '')) || undefined,
    setups: settings.setups,
    trouble: complaint && m.damageOnScreen({ complaint }),
    botTimeout: botTimeoutFrom(flags),
    coach: flags.coach,
    hosting: hostingFrom(flags, () => preferences),

    async remember(changes) {
      const changed = <T extends Pick<Settings, 'setups'>>(old: T): T => ({
        ...old,
        ...changes,
        setups: { ...old.setups, ...changes.setups },
      });
      Object.assign(preferences, changed(preferences));
      preferences.trouble = (await settingsFile.update(changed)) ?? undefined;
    },
  };
  return preferences;
}
