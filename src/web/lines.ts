import { element, showTurn } from './dom.ts';
import type { FromPage } from './messages.ts';
import type { PageView } from './socket.ts';

const MOST_LINES = 1000;
const PROMPT = /^(> )+/gm;

/** Line mode, as ordinary text and a field, for screen readers. */
export function linesView(send: (message: FromPage) => void): PageView {
  const [log, input] = [element('#log'), element<HTMLInputElement>('#line input')];
  element('#lines').hidden = false;

  function add(text: string): void {
    for (const line of text.split('\n').slice(0, -1))
      log.append(Object.assign(document.createElement('p'), { textContent: line }));
    while (log.children.length > MOST_LINES) log.firstChild?.remove();
    log.scrollTop = log.scrollHeight;
  }

  element('#line').onsubmit = (event) => {
    event.preventDefault();
    send({ keys: `${input.value}\n` });
    add(`> ${input.value}\n`);
    showTurn(false);
    input.value = '';
  };
  return {
    reset: () => log.replaceChildren(),
    show({ output = '' }) {
      // Line mode rings the bell when the turn comes round.
      if (output.includes('\u0007')) showTurn(true);
      add(output.replaceAll('\u0007', '').replace(PROMPT, ''));
    },
  };
}
