import type { KeyTip } from '../../games/shared/picking.ts';
import type { Decoded } from './decoder.ts';

/** Text that a screen is waiting for. */
export interface TextField {
  readonly label: string;
  readonly value: string;
  readonly longest: number;
  readonly isChat?: boolean;
}

export interface PanelState {
  /** Each stands for one key, by its name. */
  readonly buttons: readonly KeyTip[];
  /** The same for the moves that the frame offers. */
  readonly moves: readonly KeyTip[];
  readonly field: TextField | null;
  readonly yourTurn: boolean;
}

/** The real buttons and text field that a touch screen has beside its terminal. */
export interface Panel {
  show(changes: Partial<PanelState>): void;
  /** Returns a function that stops the listening. */
  onInput(listener: (inputs: readonly Decoded[]) => void): () => void;
}
