import type { Decoded } from './decoder.ts';

/** Text that a screen is waiting for. */
export interface TextField {
  readonly label: string;
  readonly value: string;
  readonly longest: number;
  readonly isChat?: boolean;
}

/** A button stands for one key, by its name. Its label is already in the reader's language. */
export type Button = readonly [key: string, label: string];

export interface PanelState {
  readonly buttons: readonly Button[];
  /** The buttons for the moves that the frame offers. */
  readonly moves: readonly Button[];
  readonly field: TextField | null;
  /** Whether `m` opens the chat's field. */
  readonly canChat?: boolean;
  readonly yourTurn: boolean;
}

/** The real buttons and text field that a touch screen has beside its terminal. */
export interface Panel {
  show(changes: Partial<PanelState>): void;
  /** Returns a function that stops the listening. */
  onInput(listener: (inputs: readonly Decoded[]) => void): () => void;
}
