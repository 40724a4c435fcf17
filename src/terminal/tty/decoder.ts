import { StringDecoder } from 'node:string_decoder';

/** A key's `name` is a character in lower case, or a word such as `enter`, `left` or `ctrl-c`. */
export type Input =
  | { readonly kind: 'key'; readonly name: string /** As typed, if it is a character. */; readonly text?: string }
  | { readonly kind: 'paste'; readonly text: string };

/** Of the left button. The place is counted from 0. */
export interface Click {
  readonly kind: 'click';
  readonly column: number;
  readonly row: number;
}

export type Decoded = Input | Click;

/** What the next character may be part of. `string` is a title or the like, and `report` an old-style mouse report. */
type Mode = 'plain' | 'escape' | 'csi' | 'ss3' | 'intermediate' | 'string' | 'report' | 'paste';

const ESC = '\u001b';
const END_OF_PASTE = `${ESC}[201~`;
const LONGEST_PASTE = 4096;
const LONGEST_PARAMETERS = 32;

/** How long to wait for more, in milliseconds. Only a lone ESC may be a key in itself. */
const PATIENCE = { escape: 50, sequence: 500, paste: 2000 };

const named = (names: Readonly<Record<string, string>>): ReadonlyMap<string, string> => new Map(Object.entries(names));

const CONTROLS = named({
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\u007f': 'backspace',
  '\u0003': 'ctrl-c',
  '\u0004': 'ctrl-d',
  '\u000c': 'ctrl-l',
  '\u0015': 'clear',
  '\u001a': 'ctrl-z',
});

const CURSOR_KEYS = { A: 'up', B: 'down', C: 'right', D: 'left', H: 'home', F: 'end' };
const CSI_KEYS = named({
  ...CURSOR_KEYS,
  Z: 'tab',
  '1~': 'home',
  '7~': 'home',
  '4~': 'end',
  '8~': 'end',
  '3~': 'backspace',
  '5~': 'pageup',
  '6~': 'pagedown',
});
const WHEEL = named({ 64: 'wheel-up', 65: 'wheel-down' });
const SS3_KEYS = named({ ...CURSOR_KEYS, M: 'enter' });

/** In application mode the keypad sends `ESC O` and these letters, for these characters. */
const KEYPAD = { letters: 'jklmnopqrstuvwxyX', characters: '*+,-./0123456789=' };

/** An input method sends the full-width forms of digits, letters and the space. */
const narrowed = (character: string): string =>
  /[\u3000\uff01-\uff5e]/.test(character) ? character.normalize('NFKC') : character;

const isControl = (character: string): boolean => character < ' ' || character === '\u007f';

/**
 * Turns a terminal's bytes into keys, clicks and pastes, however they are split. A sequence that we do not use is dropped
 * whole. It keeps no time: whoever feeds it calls `giveUp` when `patience` has passed with nothing more.
 */
export class Decoder {
  private readonly utf8 = new StringDecoder('utf8');
  private inputs: Decoded[] = [];
  private mode: Mode = 'plain';
  /** The sequence so far, without its introducer; or the pasted text. */
  private held = '';
  private pasteTail = '';
  /** Some terminals send a key that is held with Alt as ESC and then the key's own sequence. */
  private escapes = 0;
  private previous = '';

  /** Null when nothing is left unfinished. */
  get patience(): number | null {
    if (this.mode === 'plain') return null;
    return this.mode === 'escape' || this.mode === 'paste' ? PATIENCE[this.mode] : PATIENCE.sequence;
  }

  feed(bytes: Buffer): Decoded[] {
    for (const character of this.utf8.write(bytes)) {
      this.take(character);
      this.previous = character;
    }
    return this.inputs.splice(0);
  }

  giveUp(): Decoded[] {
    if (this.mode === 'escape') this.pressEscapes();
    if (this.mode === 'paste') this.inputs.push({ kind: 'paste', text: this.held });
    this.enter('plain');
    return this.inputs.splice(0);
  }

  private enter(mode: Mode): void {
    if (mode === 'plain') this.escapes = 0;
    [this.mode, this.held, this.pasteTail] = [mode, '', ''];
  }

  private press(name: string | undefined, text?: string): void {
    if (name !== undefined) this.inputs.push(text ? { kind: 'key', name, text } : { kind: 'key', name });
  }

  private pressEscapes(): void {
    for (; this.escapes > 0; this.escapes--) this.press('esc');
  }

  private take(character: string): void {
    const { mode } = this;
    if (mode === 'paste') this.takePasted(character);
    else if (character === ESC) {
      if (mode !== 'escape') this.escapes = 0;
      // Of three in a row, the first can only be a key.
      if (this.escapes === 2) this.press('esc');
      else this.escapes++;
      // A string ends with ESC and a backslash, which is dropped like any other pair.
      this.enter('escape');
    } else if (mode === 'plain') this.takePlain(character);
    else if (isControl(character)) {
      // A broken sequence must not swallow Ctrl-C. Straight after ESC, any other is a key held with Alt.
      this.enter('plain');
      if (mode !== 'escape' || character === '\u0003') this.takePlain(character);
    } else if (mode === 'escape') this.introduce(character);
    else if (mode === 'csi' || mode === 'ss3') this.takeParameter(character);
    else if (mode === 'intermediate' && character > '/') this.enter('plain');
    else if (mode === 'report') {
      this.held += '.';
      if (this.held.length === 3) this.enter('plain');
    }
  }

  private takePlain(character: string): void {
    if (character === '\n' && this.previous === '\r') return;
    const text = narrowed(character);
    if (isControl(character)) this.press(CONTROLS.get(character));
    else if (!/[\p{Cc}\ufffd]/u.test(text)) this.press(text.toLowerCase(), text);
  }

  private introduce(character: string): void {
    if (character === '[') this.enter('csi');
    else if (character === 'O') this.enter('ss3');
    else if (']PX^_'.includes(character)) this.enter('string');
    else this.enter('()*+#%'.includes(character) ? 'intermediate' : 'plain');
  }

  private takeParameter(character: string): void {
    const { mode, held } = this;
    // The Linux console sends F1 as `ESC [ [ A`, and rxvt ends a shifted key with `$`.
    const goesOn =
      character === '[' ? mode === 'csi' && held === '' : character < '@' && !(character === '$' && /^\d+$/.test(held));
    if (goesOn && !(mode === 'ss3' && character === ' ')) {
      this.held = (held + character).slice(-LONGEST_PARAMETERS);
      return;
    }
    const sequence = held + character;
    const withAlt = this.escapes > 1;
    if (mode === 'csi' && (sequence === '200~' || sequence === 'M')) {
      this.enter(sequence === 'M' ? 'report' : 'paste');
      return;
    }
    this.enter('plain');
    const mouse = mode === 'csi' && /^<(\d+);(\d+);(\d+)M$/.exec(sequence);
    if (mouse) this.takeMouse(mouse[1], Number(mouse[2]) - 1, Number(mouse[3]) - 1);
    if (withAlt || mouse) return;
    const keypad = mode === 'ss3' && held === '' ? KEYPAD.characters[KEYPAD.letters.indexOf(character)] : undefined;
    this.press(keypad ?? (mode === 'csi' ? CSI_KEYS : SS3_KEYS).get(sequence), keypad);
  }

  private takeMouse(button: string, column: number, row: number): void {
    if (button === '0') this.inputs.push({ kind: 'click', column, row });
    else this.press(WHEEL.get(button));
  }

  private takePasted(character: string): void {
    const tail = this.pasteTail + character;
    if (tail === END_OF_PASTE) {
      this.inputs.push({ kind: 'paste', text: this.held });
      this.enter('plain');
      return;
    }
    this.pasteTail = END_OF_PASTE.startsWith(tail) ? tail : character === ESC ? ESC : '';
    if (this.held.length < LONGEST_PASTE) this.held += tail.slice(0, tail.length - this.pasteTail.length);
  }
}
