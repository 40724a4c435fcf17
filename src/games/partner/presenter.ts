import type { ChainMove, ChainView } from '../chain/state.ts';
import type { Presenter } from '../shared/presenter.ts';
import type { PartnerOptions } from './options.ts';
import { m } from './words.en.ts';
import { partnerWords } from './words.ts';

export const partnerPresenter: Presenter<ChainView<PartnerOptions>, ChainMove> = {
  ...partnerWords,
  mainOption: 'style',
  variety: ({ style }) => m[style],
};
