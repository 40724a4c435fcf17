/** An element that index.html is known to have. */
export const element = <E extends HTMLElement>(selector: string): E => document.querySelector(selector) as E;

export function showTurn(yourTurn: boolean): void {
  document.title = yourTurn ? '● Your turn · dominoes' : 'dominoes';
}
