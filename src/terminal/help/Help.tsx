import type { ReactNode } from 'react';
import type { Game } from '../../core/game/game.ts';
import { chunks } from '../../core/util/lists.ts';
import { guideOf } from '../../games/guides.ts';
import type { KeyTip } from '../../games/shared/picking.ts';
import { faint, strong } from '../drawing/palette.ts';
import { padded, wrapped } from '../drawing/picture.ts';
import { useNavigation } from '../tty/App.tsx';
import { keyNames } from '../widgets/key-names.ts';
import { Pager } from '../widgets/Pager.tsx';
import { m } from './messages.en.ts';
import { rulesText } from './rules-text.ts';

/** The keys and the rules in brief fill the first page; the full rules follow. */
export function Help({ game, keys }: { readonly game: Game; readonly keys: readonly KeyTip[] }): ReactNode {
  const { t } = useNavigation();
  const text = (columns: number): string[] => [
    ...guideOf(game).brief.flatMap((line) => wrapped(t(line), columns)),
    '',
    ...chunks(keys, 2).map((pair) =>
      pair.map(([key, action]) => padded(padded(strong(keyNames(t, key)), 9) + t(action), 39)).join(''),
    ),
    '',
    faint(`${t(m.fullRulesFollow)} ↓`),
    '',
    ...rulesText(t, game, columns),
  ];
  return <Pager title={t(m.title({ game: game.name }))} text={text} />;
}
