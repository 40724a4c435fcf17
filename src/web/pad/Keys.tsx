import { type ReactElement, useState } from 'react';
import { DOUBLE_SIX, type Domino, otherHalf, shows } from '../../core/tiles/domino.ts';
import { range } from '../../core/util/lists.ts';
import { Tile } from '../board/Tile.tsx';
import { useLanguage } from '../language.ts';
import { Button } from '../widgets/Button.tsx';
import { m } from './messages.en.ts';
import './keys.css';

interface NumberPadProps {
  onDigit(digit: number): void;
  onErase(): void;
  /** Left out where there are no tiles to count. */
  onSwitch?(): void;
}

export function NumberPad({ onDigit, onErase, onSwitch }: NumberPadProps): ReactElement {
  const t = useLanguage();
  const key = (digit: number): ReactElement => (
    <Button key={digit} onClick={() => onDigit(digit)}>
      {String(digit)}
    </Button>
  );
  return (
    <div className="pad-input pad-numbers" data-repeats>
      {range(10).slice(1).map(key)}
      {onSwitch ? (
        <Button kind="quiet" icon="tile" onClick={onSwitch}>
          {t(m.countTiles)}
        </Button>
      ) : (
        <span />
      )}
      {key(0)}
      <Button kind="quiet" icon="erase" aria-label={t(m.erase)} onClick={onErase} />
    </div>
  );
}

interface TilePadProps {
  readonly set: readonly Domino[];
  readonly picked: readonly Domino[];
  /** Those that are in another hand. */
  readonly taken: readonly Domino[];
  onTile(tile: Domino): void;
  onSwitch(): void;
}

/** A double-six set is shown whole. Of a larger one, a number is picked first, and then one of its tiles. */
export function TilePad({ set, picked, taken, onTile, onSwitch }: TilePadProps): ReactElement {
  const t = useLanguage();
  const highest = Math.max(...set.map(({ high }) => high));
  const [number, setNumber] = useState(highest);
  const isWhole = set.length <= DOUBLE_SIX.length;
  return (
    <div className="pad-input pad-tiles">
      {!isWhole && (
        <div className="pad-suits">
          {range(highest + 1).map((each) => (
            <button
              key={each}
              type="button"
              aria-label={t(m.tilesWith({ number: each }))}
              aria-pressed={each === number}
              onClick={() => setNumber(each)}
            >
              {each}
            </button>
          ))}
        </div>
      )}
      <fieldset className="felt" aria-label={t(m.tapTiles)}>
        {set
          .filter((tile) => isWhole || shows(tile, number))
          .map((tile) => (
            <button
              key={tile.id}
              type="button"
              aria-label={tile.name}
              aria-pressed={picked.includes(tile)}
              disabled={taken.includes(tile)}
              onClick={() => onTile(tile)}
            >
              <Tile
                face={{ kind: 'domino', halves: isWhole ? [tile.high, tile.low] : [number, otherHalf(tile, number)] }}
                look={picked.includes(tile) ? 'lit' : taken.includes(tile) ? 'dim' : undefined}
              />
            </button>
          ))}
      </fieldset>
      <div className="pad-tapped">
        <p className="note">{picked.length > 0 ? picked.map(({ name }) => name).join(' + ') : t(m.tapTiles)}</p>
        <Button kind="quiet" icon="grid" onClick={onSwitch}>
          {t(m.typeIt)}
        </Button>
      </div>
    </div>
  );
}
