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

/** Hands on each key by its name in a terminal. Tab stays the browser's, and so does whatever the focus has a use for. */
export function useTableKeys(press: (name: string) => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const { key, ctrlKey, metaKey, altKey, target } = event;
    const name = NAMES[key] ?? (key.length === 1 ? key.toLowerCase() : null);
    const takers = name === 'enter' || name === ' ' ? 'button, a, summary, aside' : 'aside';
    const isTaken = document.querySelector('dialog[open]') || (target instanceof Element && target.closest(takers));
    if (name === null || ctrlKey || metaKey || altKey || isTaken) return;
    event.preventDefault();
    press(name);
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
