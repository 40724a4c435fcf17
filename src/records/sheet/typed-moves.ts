import type { Domino } from '../../core/tiles/domino.ts';
import { parseDomino } from '../../core/tiles/domino.ts';
import { quoted, spellings } from '../../core/util/text.ts';
import type { Arm } from '../../games/chain/chain.ts';
import type { ChainMove } from '../../games/chain/state.ts';
import { DRAW, KNOCK } from '../../games/chain/state.ts';
import type { SheetEntry, Typed } from './lines.ts';
import { onLine } from './lines.ts';
import { m } from './messages.en.ts';
import type { Token } from './tokens.ts';
import { tokensOf } from './tokens.ts';

/** A move as a sheet has it. Its end may be missing. */
export interface TypedMove extends Typed {
  readonly move: ChainMove;
  /** Whether its tile was typed with the lower half first. */
  readonly lowFirst?: boolean;
  /** The tile after the word `draw`. */
  readonly drawn?: Domino;
  /** Whether other moves share its cell, so that `drawn` could be the next move instead. */
  readonly crowded?: boolean;
}

const WITHOUT_A_TILE = spellings({
  knock: 'pass passes passed p paso pasa pasar passe passo knock knocks knocked k x',
  draw: 'draw draws drew roba robo robar',
});

const ENDS = spellings<Arm>({
  left: 'left l izquierda izq',
  right: 'right r derecha der',
  up: 'up u arriba',
  down: 'down d abajo',
});

export const tileIn = (token: Token | undefined): Domino | null =>
  token?.kind === 'tile' ? parseDomino(token.halves.join('-')) : null;

/** How a message names the move at this `index`. */
export const numbered = ({ text }: Typed, index: number): { readonly number: number; readonly typed: string } => ({
  number: index + 1,
  typed: quoted(text),
});

/** Moves that are set in columns may have the players' names above them. */
function withoutHeadings(entry: SheetEntry): Token[] {
  const tokens = tokensOf(entry.values);
  const row = tokens.filter(({ line }) => line === tokens[0].line);
  const isMove = (token: Token): boolean =>
    token.kind === 'tile' || token.kind === 'dash' || (token.kind === 'word' && WITHOUT_A_TILE.has(token.word));
  const inColumns = entry.values.some(({ line, text }) => line === row[0]?.line && /[\t|]/.test(text));
  const isHeading = inColumns && !row.some(isMove);
  return isHeading ? tokens.slice(row.length) : tokens;
}

export function typedMoves(entry: SheetEntry): TypedMove[] {
  const tokens = withoutHeadings(entry);
  const moves: TypedMove[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const [before, token, next] = [tokens[index - 1], tokens[index], tokens[index + 1]];
    const { text, line, cell } = token;
    const tile = tileIn(token);
    const plain = token.kind === 'word' ? WITHOUT_A_TILE.get(token.word) : undefined;
    const drawn = plain === 'draw' && next?.cell === cell ? tileIn(next) : null;

    if (tile && token.kind === 'tile') {
      const end = (next?.kind === 'word' && next.line === line && ENDS.get(next.word)) || null;
      const lowFirst = token.halves[0] < token.halves[1];
      moves.push({ text: end ? `${text} ${next.text}` : text, line, move: { kind: 'play', tile, end }, lowFirst });
      if (end) index++;
    } else if (drawn) {
      const crowded = before?.cell === cell || tokens[index + 2]?.cell === cell;
      moves.push({ text: `${text} ${next.text}`, line, move: DRAW, drawn, crowded });
      index++;
    } else if (token.kind === 'dash' && before?.cell === cell && next?.cell === cell) {
      throw onLine(token, m.passOrGap(numbered(token, moves.length)));
    } else if (plain || token.kind === 'dash') moves.push({ text, line, move: plain === 'draw' ? DRAW : KNOCK });
    else throw onLine(token, m.notAMove(numbered(token, moves.length)));
  }
  return moves;
}
