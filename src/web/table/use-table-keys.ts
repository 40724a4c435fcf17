import { useEffect, useEffectEvent } from 'react';

const NAMES: Readonly<Record<string, string>> = {
  Enter: 'enter',
  Escape: 'esc',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  Home: 'home',
  End: 'end',
};

/** The elements that have their own use for a key: a field, a button, or a list that scrolls. */
function takersOf(name: string): string {
  if (name === 'enter' || name === ' ') return 'input, button, a';
  return name === 'up' || name === 'down' ? 'input, div[tabindex="0"]' : 'input';
}

/** Hands on each key by its name in a terminal. Tab stays the browser's. */
export function useTableKeys(press: (name: string) => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const { key, ctrlKey, metaKey, altKey } = event;
    const name = NAMES[key] ?? (key.length === 1 ? key.toLowerCase() : null);
    if (name === null || ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return;
    const focused = document.activeElement;
    if (name === 'esc' && focused instanceof HTMLInputElement) focused.blur();
    if (focused?.matches(takersOf(name))) return;
    event.preventDefault();
    press(name);
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
