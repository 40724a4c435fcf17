import { capitalised } from '../../core/util/text.ts';
import { backs, lying } from '../../terminal/drawing/domino.ts';
import { beside } from '../../terminal/drawing/picture.ts';
import { chainLayout } from '../../terminal/tables/chain/chain-picture.ts';
import { chainRenderer } from '../../terminal/tables/chain/Table.tsx';
import { chainReasons } from '../chain/reasons.ts';
import type { ChainMove, ChainView } from '../chain/state.ts';
import type { Presenter } from '../shared/presenter.ts';
import { partnerLesson } from './guide.ts';
import type { PartnerOptions } from './options.ts';
import { partnerWords } from './words.ts';
export const partnerPresenter: Presenter<ChainView<PartnerOptions>, ChainMove> = {
  ...partnerWords,
  newRenderer: () => chainRenderer({ counterClockwise: true }),
  layout: chainLayout,
  reasons: chainReasons(),
  lesson: partnerLesson,
  rows: () => 19,
  mainOption: 'style',
  variety: ({ style }) => style.split('-').map(capitalised).join(' '),
  emblem: () => beside([backs(3, 9), lying(5, 3, 'pips'), backs(3, 9)], 2),
};
