import { type ReactElement, useState } from 'react';
import { m as words } from '../../client/words/table.en.ts';
import type { Game } from '../../core/game/game.ts';
import type { Options } from '../../core/game/options.ts';
import { useLanguage } from '../language.ts';
import { Rules } from '../table/sheets/Rules.tsx';
import { Button } from './Button.tsx';
import { Sheet } from './Sheet.tsx';

export function RulesButton({ game, options }: { readonly game: Game; readonly options: Options }): ReactElement {
  const t = useLanguage();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" icon="help" aria-label={t(words.rulesTitle)} onClick={() => setOpen(true)} />
      {isOpen && (
        <Sheet title={t(game.name)} onClose={() => setOpen(false)}>
          <Rules {...{ game, options }} />
        </Sheet>
      )}
    </>
  );
}
