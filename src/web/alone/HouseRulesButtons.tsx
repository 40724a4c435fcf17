import { type ReactElement, useId, useState } from 'react';
import { faultInName, findRules, type HouseRules, withRules } from '../../client/menu/house-rules.ts';
import { m as menu } from '../../client/menu/messages.en.ts';
import { m as setUp } from '../../client/menu/set-up.en.ts';
import type { Draft } from '../../client/words/fields.ts';
import type { Kept } from '../../coach/coach-parts.ts';
import type { Game } from '../../core/game/game.ts';
import { Failure } from '../../core/util/errors.ts';
import { printable, quoted } from '../../core/util/text.ts';
import { useLanguage } from '../language.ts';
import { leaveFor } from '../routes.ts';
import type { KeptValues } from '../store/kept.ts';
import { Button } from '../widgets/Button.tsx';
import { Confirm } from '../widgets/Confirm.tsx';
import { Trouble } from '../widgets/Screen.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import { useAttempts } from '../widgets/use-request.ts';
import { m } from './messages.en.ts';

interface Props {
  readonly game: Game;
  readonly rules: Draft;
  /** The saved rules that the form began with, if it did. */
  readonly house?: HouseRules;
  readonly settings: Kept<KeptValues['settings']>;
}

/** Saves a form's rules under a name, or deletes those that were. */
export function HouseRulesButtons({ game, rules, house, settings }: Props): ReactElement {
  const t = useLanguage();
  const id = useId();
  const [sheet, setSheet] = useState<'save' | 'delete' | null>(null);
  const [typed, setTyped] = useState(house?.name ?? '');
  const { trouble, attempt } = useAttempts();

  async function replace(name: string, next: Omit<HouseRules, 'name'> | null): Promise<void> {
    const cause = await settings.update((old) => ({ ...old, rules: withRules(old.rules, name, next) }));
    if (cause) throw new Failure(cause);
    leaveFor('play');
  }

  async function save(): Promise<void> {
    const name = printable(typed).trim();
    const other = findRules(settings.read().values.rules, name);
    const isTaken = other && other.name !== house?.name;
    const fault =
      name === '' ? setUp.rulesNeedName : isTaken ? m.rulesExist({ name: quoted(other.name) }) : faultInName(name);
    if (fault) throw new Failure(fault);
    await replace(name, { game: game.id, options: rules });
  }

  return (
    <div className="buttons">
      <Button onClick={() => setSheet('save')}>{t(m.saveRules)}</Button>
      {house && <Button onClick={() => setSheet('delete')}>{t(m.delete)}</Button>}
      {sheet === 'save' && (
        <Sheet title={t(setUp.saveTitle)} onClose={() => setSheet(null)}>
          <form
            className="stack"
            onSubmit={(event) => {
              event.preventDefault();
              attempt(save);
            }}
          >
            <div className="question">
              <label htmlFor={id}>{t(setUp.saveLabel)}</label>
              <input id={id} className="input" value={typed} onChange={({ target }) => setTyped(target.value)} />
              {trouble ? <Trouble>{trouble}</Trouble> : <p className="note">{t(m.aboutHouseRules)}</p>}
            </div>
            <Button type="submit" kind="primary">
              {t(m.save)}
            </Button>
          </form>
        </Sheet>
      )}
      {sheet === 'delete' && house && (
        <Confirm
          question={t(menu.askDeleteRules({ name: printable(house.name) }))}
          action={t(m.delete)}
          onConfirm={() => attempt(() => replace(house.name, null))}
          onCancel={() => setSheet(null)}
        >
          {trouble}
        </Confirm>
      )}
    </div>
  );
}
