import { useReducer } from 'react';

/** For a component that shows something which changes outside React. */
export const useRedraw = (): (() => void) => useReducer((count: number) => count + 1, 0)[1];
