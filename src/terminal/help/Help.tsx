import type { ReactNode } from 'react';
import type { Game } from '../../core/game/game.ts';
import { chunks } from '../../core/util/lists.ts';
import { presenterFor } from '../../games/presenters.ts';
import type { KeyTip } from '../../games/shared/picking.ts';
import { faint, strong } from '../drawing/palette.ts';
import { padded, wrapped } from '../drawing/picture.ts';
import { Pager } from '../widgets/Pager.tsx';
import { rulesText } from './rules-text.ts';

/** The keys and the rules in brief fill the first page; the full rules follow. */
export function Help({ game, keys }: { readonly game: Game; readonly keys: readonly KeyTip[] }): ReactNode {
  const text = (columns: number): string[] => [
    ...presenterFor(game).guide.brief.flatMap((line) => wrapped(line, columns)),
    '',
    ...chunks(keys, 2).map((pair) => pair.map(([key, action]) => padded(padded(strong(key), 9) + action, 39)).join('')),
    '',
    faint('The full rules, with examples, follow. ↓'),
    '',
    ...rulesText(game, columns),
  ];
  return <Pager title={`${game.name}: help`} text={text} />;
}
