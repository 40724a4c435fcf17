import { WebglAddon } from '@xterm/addon-webgl';
import { Terminal } from '@xterm/xterm';
import { element } from './dom.ts';
import type { FromPage, WindowSize } from './messages.ts';
import { panel } from './panel.ts';
import type { PageView } from './socket.ts';

const LEAST = { columns: 80, rows: 24 };
const FONT = { largest: 18, smallest: 5, step: 0.25 };

/** xterm.js makes style elements of its own, which the content security policy allows only with the page's nonce. */
function allowStyles(): Document {
  const { nonce } = element('script');
  const create = document.createElement.bind(document);
  return Object.assign(document, {
    createElement: (tag: string) => Object.assign(create(tag), tag === 'style' && { nonce }),
  });
}

function openTerminal(holder: HTMLElement): Terminal {
  const terminal = new Terminal({
    documentOverride: allowStyles(),
    disableStdin: true,
    scrollback: 0,
    fontFamily: 'Menlo, Consolas, "DejaVu Sans Mono", monospace',
    theme: { background: '#101c17', foreground: '#e8e8e8', green: '#87d787', red: '#ff7b72', brightRed: '#ff7b72' },
  });
  terminal.open(holder);
  terminal.textarea?.remove();
  // Where a browser imitates a phone, this reports the real screen's pixels, and xterm.js draws at twice the size.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, 'devicePixelContentBoxSize');
  // WebGL draws the tiles' borders itself, so they meet whatever the font is. Without it, the font's own are used.
  try {
    const webgl = new WebglAddon();
    webgl.onContextLoss(() => webgl.dispose());
    terminal.loadAddon(webgl);
  } catch {}
  return terminal;
}

/** The drawn table, as large as the window allows, and its buttons. */
export function tableView(send: (message: FromPage) => void): PageView {
  element('#drawn').hidden = false;
  const holder = element('#table');
  const terminal = openTerminal(holder);
  const { show: showPanel, interrupt } = panel(send);
  const screen = (): DOMRect => element('.xterm-screen').getBoundingClientRect();

  function roomFor(fontSize: number): WindowSize {
    terminal.options.fontSize = fontSize;
    const { width, height } = screen();
    return [
      Math.floor((holder.clientWidth * terminal.cols) / width),
      Math.floor((holder.clientHeight * terminal.rows) / height),
    ];
  }

  function fit(): void {
    const [width, height] = roomFor(FONT.largest);
    const guess = FONT.largest * Math.min(1, (width + 4) / LEAST.columns, (height + 2) / LEAST.rows);
    for (let size = Math.ceil(guess); ; size -= FONT.step) {
      const [columns, rows] = roomFor(size);
      if (size > FONT.smallest && (columns < LEAST.columns || rows < LEAST.rows)) continue;
      terminal.resize(Math.max(columns, LEAST.columns), Math.max(rows, LEAST.rows));
      return;
    }
  }

  const size = (): WindowSize => [terminal.cols, terminal.rows];
  fit();
  terminal.onResize(() => send({ size: size() }));
  addEventListener('resize', fit);
  holder.onclick = ({ clientX, clientY }) => {
    const { left, top, width, height } = screen();
    const [column, row] = [((clientX - left) * terminal.cols) / width, ((clientY - top) * terminal.rows) / height];
    if (column >= 0 && row >= 0) send({ tap: [Math.floor(column), Math.floor(row)] });
  };

  return {
    size,
    interrupt,
    reset: () => terminal.write('\u001bc'),
    show({ output, panel: state }) {
      if (output) terminal.write(output.replaceAll('\n', '\r\n'));
      if (state) showPanel(state);
    },
  };
}
