import type { Socket } from 'node:net';
import { PassThrough } from 'node:stream';
import type { WebSocket } from 'ws';
import * as z from 'zod/mini';
import type { Environment } from '../../terminal/tty/colours.ts';
import type { Decoded } from '../../terminal/tty/decoder.ts';
import type { Panel, PanelState } from '../../terminal/tty/panel.ts';
import type { Size } from '../../terminal/tty/terminal.ts';
import type { FromPage, Hello, ToPage, WindowSize } from '../../web/messages.ts';
import type { Channel, Goodbye } from '../channel.ts';
import { sha256 } from '../codes.ts';
import { guard } from '../contain-faults.ts';
import type { Reception } from '../service.ts';

const count = () => z.int().check(z.nonnegative());
const pair = () => z.optional(z.tuple([count(), count()]));
const HELLO = z.object({
  code: z.string(),
  token: z.optional(z.string().check(z.minLength(32))),
  timeZone: z.optional(z.string().check(z.maxLength(64))),
  size: pair(),
});
const FROM_PAGE = z.object({
  keys: z.optional(z.string()),
  press: z.optional(z.string().check(z.regex(/^([a-z]{1,9}(:\d{1,3})?|[? ])$/))),
  tap: pair(),
  field: z.optional(z.string()),
  say: z.optional(z.string()),
  size: pair(),
});

/** A browser that answers no ping for this many beats has gone, as a locked phone has. */
const HEARTBEAT = { ms: 15_000, missed: 3 };

const sizeOf = ([columns, rows]: WindowSize): Size => ({ columns, rows });

/** Text is entered only into a field. Anywhere else, its Enter could play a tile. */
function inputsIn({ press, tap, field, say }: FromPage, panel: PanelState): Decoded[] {
  if (press !== undefined) return [{ kind: 'key', name: press }];
  if (tap) return [{ kind: 'click', column: tap[0], row: tap[1] }];
  const text = field ?? say;
  const opensChat = say !== undefined && panel.canChat === true;
  if (text === undefined || !(panel.field || opensChat)) return [];
  return [
    ...(opensChat ? [{ kind: 'key', name: 'm' } as const] : []),
    { kind: 'key', name: 'clear' },
    { kind: 'paste', text },
    { kind: 'key', name: 'enter' },
  ];
}

/** A browser's end of a connection: its terminal, and the buttons beside that. */
class WebChannel implements Channel, Panel {
  readonly wayIn = 'link';
  readonly input = new PassThrough();
  readonly queuedBytes = 0;
  readonly sends: Channel['sends'];
  readonly env: Environment;
  readonly panel?: Panel;
  private state: PanelState = { buttons: [], moves: [], field: null, yourTurn: false };
  private stateSent = '';
  private isStateDue = false;
  private onInputs?: (inputs: readonly Decoded[]) => void;
  private onSize?: (size: Size) => void;

  constructor(
    readonly socket: Socket,
    private readonly webSocket: WebSocket,
    readonly size: Size | null,
    timeZone: string | undefined,
  ) {
    [this.sends, this.panel] = size ? ['keys', this] : ['lines', undefined];
    this.env = { TZ: timeZone, TERM: size ? 'xterm-256color' : undefined };
    webSocket.on('message', (data) => this.take(FROM_PAGE.parse(JSON.parse(String(data)))));
    let missed = 0;
    const beating = setInterval(
      () => (++missed > HEARTBEAT.missed ? socket.destroy() : webSocket.ping()),
      HEARTBEAT.ms,
    );
    webSocket.on('pong', () => {
      missed = 0;
    });
    socket.once('close', () => clearInterval(beating));
    beating.unref();
  }

  /** One frame makes several changes, which are sent together. */
  show(changes: Partial<PanelState>): void {
    this.state = { ...this.state, ...changes };
    if (this.isStateDue) return;
    this.isStateDue = true;
    queueMicrotask(() => {
      const text = JSON.stringify(this.state);
      if (text !== this.stateSent) send(this.webSocket, { panel: this.state });
      [this.stateSent, this.isStateDue] = [text, false];
    });
  }

  onInput(listener: (inputs: readonly Decoded[]) => void): () => void {
    this.onInputs = listener;
    return () => {
      this.onInputs = undefined;
    };
  }

  onResize(listener: (size: Size) => void): void {
    this.onSize = listener;
  }

  onClose(listener: () => void): void {
    this.webSocket.once('close', listener);
  }

  write(output: string): void {
    send(this.webSocket, { output });
  }

  close({ why, isTemporary }: Goodbye): void {
    send(this.webSocket, { goodbye: { why, isTemporary } });
    this.webSocket.close();
  }

  private take(message: FromPage): void {
    const inputs = inputsIn(message, this.state);
    if (message.keys !== undefined) this.input.write(message.keys);
    else if (message.size) this.onSize?.(sizeOf(message.size));
    else if (inputs.length > 0) this.onInputs?.(inputs);
    else send(this.webSocket, {});
  }
}

const send = (webSocket: WebSocket, message: ToPage): void => webSocket.send(JSON.stringify(message));

/** Waits for a new WebSocket's first message, which has the code. */
export function greetBrowser(socket: Socket, webSocket: WebSocket, reception: Reception, cookie?: string): void {
  const { service, refuse, welcome, languageFor } = reception;
  guard(socket, webSocket).on('error', () => socket.destroy());
  webSocket.once('message', (data) => {
    const { code, token, size, timeZone }: Hello = HELLO.parse(JSON.parse(String(data)));
    // An ssh key's hash is public, so a browser's secret must not be able to have the same one.
    const [device, oldDevice] = [cookie, token].map((secret) => secret && sha256(`browser ${secret}`));
    const who = { code, device, oldDevice };
    if (service.admits(who))
      return welcome(who, new WebChannel(socket, webSocket, size ? sizeOf(size) : null, timeZone));
    refuse(socket, () => {
      const t = languageFor(socket);
      send(webSocket, { goodbye: { why: t(service.refusal('link')), isFinal: true } });
      webSocket.close();
    });
  });
}
