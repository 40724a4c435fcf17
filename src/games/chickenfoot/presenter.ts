import type { Presenter } from '../shared/presenter.ts';
import type { FootMove, FootView } from './state.ts';
import { footWords } from './words.ts';
export const footPresenter: Presenter<FootView, FootMove> = footWords;
