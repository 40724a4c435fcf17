import { useLayoutEffect } from 'react';
import { useNavigation } from '../tty/App.tsx';

/** Leaves the mouse to the terminal while a screen has lines that are to be copied. */
export function useSelectableText(isWanted: boolean): void {
  const { screen } = useNavigation();
  useLayoutEffect(() => {
    const { mouse } = screen;
    screen.mouse = mouse && !isWanted;
    return () => {
      screen.mouse = mouse;
    };
  }, [screen, isWanted]);
}
