export const UNDONE = 'Taken back. The deal is the same.';
export const NOTHING_TO_UNDO = 'There is nothing to undo.';
export const NO_ASSISTANCE = {
  hosted: 'There are no hints and no undo in a match between terminals.',
  daily: "There are no hints and no undo in your first try at the day's deals.",
};
export const NO_HINT_NEEDED = 'You have no choice here, so there is no need for a hint.';
export const TOO_SOON = 'Give them a moment to read the last one.';
