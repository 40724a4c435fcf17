import type { ReactNode } from 'react';
import { useState } from 'react';
import type { HouseRules } from '../../client/menu/house-rules.ts';
import { readRules } from '../../client/menu/house-rules.ts';
import { m as menu } from '../../client/menu/messages.en.ts';
import { indexIn } from '../../client/play/keys.ts';
import { optionFlags, shellWord } from '../../client/words/flags.ts';
import type { Language, Message } from '../../core/language/message.ts';
import { attempt, Failure } from '../../core/util/errors.ts';
import { capitalised, printable, quoted } from '../../core/util/text.ts';
import { shortened } from '../../core/util/width.ts';
import type { KeyTip } from '../../games/shared/picking.ts';
import { programName } from '../../node/program-name.ts';
import { savedRules, saveRules } from '../../node/store/settings.ts';
import { alarm } from '../drawing/palette.ts';
import { padded, widthOf, wrapped } from '../drawing/picture.ts';
import type { LocalPreferences } from '../sessions/local-preferences.ts';
import { useNavigation } from '../tty/App.tsx';
import { useKeys } from '../tty/Keys.tsx';
import { Art } from '../widgets/Art.tsx';
import { inSight, listRow, movedCursor } from '../widgets/list-cursor.ts';
import { m as tips } from '../widgets/messages.en.ts';
import { Page } from '../widgets/Page.tsx';
import { m } from './messages.en.ts';
import { NewMatch } from './NewMatch.tsx';

interface Props {
  readonly preferences: LocalPreferences;
  /** Of the people who last shared this keyboard. */
  readonly names?: readonly (string | undefined)[];
}

function inWords(t: Language, rules: HouseRules): string {
  const words = attempt(() => {
    const { game, given } = readRules(rules);
    return [t(game.name), ...optionFlags(game, game.settle(given))];
  });
  return words instanceof Failure ? t(words.reason) : words.join(' ');
}

/** The house rules that were saved under a name. */
export function SavedRules({ preferences, names }: Props): ReactNode {
  const { t, area, replace, back } = useNavigation();
  const [saved, setSaved] = useState(savedRules);
  const [wanted, setCursor] = useState(0);
  const [isAsking, ask] = useState(false);
  const [trouble, setTrouble] = useState<Message | null>(null);
  const cursor = Math.min(wanted, saved.length - 1);
  const rules = saved.at(cursor);

  async function remove({ name }: HouseRules): Promise<void> {
    setTrouble(await saveRules(name, null));
    setSaved(savedRules());
  }

  function use(picked: HouseRules): void {
    const read = attempt(() => readRules(picked));
    if (read instanceof Failure) setTrouble(read.reason);
    else
      replace(
        <NewMatch
          game={read.game}
          preferences={preferences}
          names={names}
          rules={{ name: picked.name, given: read.given }}
        />,
      );
  }

  useKeys(({ name }, ignore) => {
    const moved = movedCursor(name, cursor, saved.length - 1, area.rows);
    ask(name === 'd' && rules !== undefined);
    setTrouble(null);
    if (isAsking) return name === 'y' && rules ? remove(rules) : undefined;
    if (rules && (name === 'enter' || indexIn(name, 'row') === cursor)) use(rules);
    else if (moved !== null) setCursor(moved);
    else if (name === 'esc') back();
    else if (name !== 'd') ignore();
  });

  const nameColumns = widthOf(saved.map(({ name }) => printable(name)));
  const rows = saved.map((each, index) =>
    listRow(
      index,
      shortened(`${padded(printable(each.name), nameColumns)}  ${inWords(t, each)}`, area.columns - 3),
      index === cursor,
    ),
  );
  const note = !rules
    ? m.noRulesYet
    : isAsking
      ? menu.askDeleteRules({ name: quoted(rules.name) })
      : m.fromAShell({ command: `${programName()} play --rules ${shellWord(rules.name)}` });
  const keys: KeyTip[] = isAsking
    ? [
        ['y', m.deleteTip],
        ['n', m.keepTip],
      ]
    : [
        ['enter', m.setUpTip],
        ['↑↓', tips.pick],
        ['d', m.deleteTip],
        ['esc', tips.back],
      ];
  return (
    <Page title={t(menu.houseRules)} columns={area.columns} keys={keys}>
      <Art>
        {[
          '',
          ...inSight(rows, cursor, area.rows - 8),
          '',
          ...wrapped(trouble ? alarm(capitalised(t(trouble))) : t(note), area.columns),
        ]}
      </Art>
    </Page>
  );
}
