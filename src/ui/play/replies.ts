export const UNDONE = 'Taken back. The deal is the same.';
export const NOTHING_TO_UNDO = 'There is nothing to undo.';
export const NO_ASSISTANCE = 'There are no hints and no undo in a match between terminals.';
export const TOO_SOON = 'Give them a moment to read the last one.';
