import type { Button, PanelState, TextField } from '../terminal/tty/panel.ts';
import { element, showTurn } from './dom.ts';
import type { FromPage } from './messages.ts';

/** What a terminal would send for the keys that are not letters. */
const CODES: Readonly<Record<string, string>> = {
  Enter: '\r',
  Tab: '\t',
  Backspace: '\u007f',
  ArrowUp: '\u001b[A',
  ArrowDown: '\u001b[B',
  ArrowRight: '\u001b[C',
  ArrowLeft: '\u001b[D',
  Home: '\u001b[H',
  End: '\u001b[F',
  PageUp: '\u001b[5~',
  PageDown: '\u001b[6~',
};

/** A button that is still wanted stays the same element, or a finger that is on it would lose its tap. */
function showButtons(holder: HTMLElement, tips: readonly Button[]): void {
  const old = [...holder.querySelectorAll('button')];
  const buttons = tips.map(([key, action]) => {
    const button = old.find((each) => each.dataset.key === key) ?? document.createElement('button');
    button.dataset.key = key;
    if (button.textContent !== action) button.textContent = action;
    return button;
  });
  for (const button of old) if (!buttons.includes(button)) button.remove();
  for (const [index, button] of buttons.entries())
    if (holder.children[index] !== button) holder.insertBefore(button, holder.children[index] ?? null);
}

/** Keys that run on across a lost connection were meant for another screen, until there has been a pause this long. */
const PAUSE_IN_TYPING_MS = 1500;

export interface PagePanel {
  show(state: PanelState): void;
  /** The connection is lost, and with it any field that was open. */
  interrupt(): void;
}

/** The buttons, the text field and the keyboard. */
export function panel(send: (message: FromPage) => void): PagePanel {
  const [form, input] = [element('#field'), element<HTMLInputElement>('#field input')];
  const pad = [...element('#pad').querySelectorAll('button')];
  let usesKeyboard = false;
  let openField: TextField | null = null;
  /** Whether the form holds a message whose field on the server was lost. */
  let isDraft = false;
  let typedAt = Number.NEGATIVE_INFINITY;
  /** Whether the keys that are coming began before this connection did. */
  let isStale = false;
  let isConnected = false;

  function closeDraft(): void {
    [isDraft, form.hidden, isStale, typedAt] = [false, true, true, performance.now()];
    input.blur();
  }

  function submit(): void {
    send(isDraft ? { say: input.value } : { field: input.value });
    if (isDraft) closeDraft();
  }

  element('#panel').onclick = ({ target, detail }) => {
    const { key } = (target as HTMLElement).dataset;
    usesKeyboard = false;
    // A button that kept the focus would take the next Enter for itself.
    if (detail > 0) (target as HTMLElement).blur();
    if (key === 'enter' && !form.hidden) submit();
    else if (key && isDraft) closeDraft();
    else if (key) send({ press: key });
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  addEventListener('keydown', (event) => {
    const { key, target, shiftKey, ctrlKey, altKey, metaKey } = event;
    const keys = [...key].length === 1 ? key : CODES[key];
    if (key === 'Escape' && isDraft) closeDraft();
    else if (key === 'Escape') send({ press: 'esc' });
    // Shift and Tab is the way from the table to the buttons.
    if (!keys || target !== document.body || metaKey || (ctrlKey && !altKey) || (shiftKey && key === 'Tab')) return;
    event.preventDefault();
    usesKeyboard = true;
    isStale = !isConnected || (isStale && performance.now() - typedAt < PAUSE_IN_TYPING_MS);
    typedAt = performance.now();
    if (isDraft) input.value += keys === key ? key : '';
    else if (!isStale) send({ keys });
  });
  addEventListener('paste', ({ target, clipboardData }) => {
    if (target !== input) send({ keys: `\u001b[200~${clipboardData?.getData('text').slice(0, 1000)}\u001b[201~` });
  });

  function interrupt(): void {
    if (openField?.isChat && !isDraft) {
      if (form.hidden) input.value = openField.value;
      element('#field span').textContent = openField.label;
      [isDraft, form.hidden] = [true, false];
    }
    [openField, isConnected, isStale] = [null, false, true];
  }

  function show({ buttons, moves, field, yourTurn }: PanelState): void {
    [openField, isConnected] = [field, true];
    const actions = new Map(buttons);
    for (const button of pad) button.disabled = !actions.has(button.dataset.key ?? '');
    element('#enter').textContent = actions.get('enter') ?? 'enter';
    showButtons(
      element('#keys'),
      [...actions].filter(([key]) => !pad.some(({ dataset }) => dataset.key === key)),
    );
    showButtons(element('#moves'), moves);
    showTurn(yourTurn);

    if (isDraft) return void input.focus();
    // Keys that opened a field go on into it by the same way, so that none is lost while it opens.
    const opens = form.hidden && field !== null;
    form.hidden = field === null || (usesKeyboard && form.hidden);
    if (!field) input.blur();
    else if (opens && !usesKeyboard) {
      element('#field span').textContent = field.label;
      Object.assign(input, { value: field.value, maxLength: field.longest }).focus();
    }
  }
  return { show, interrupt };
}
