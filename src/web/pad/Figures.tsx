import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { figureIn, withDigit, withFigure, withoutDigit } from '../../client/pad/forms.ts';
import type { Scorecard } from '../../client/pad/scorecard.ts';
import { seatName } from '../../client/pad/words.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { sum, without } from '../../core/util/lists.ts';
import type { Countable, Entry, Figure } from '../../games/shared/pad.ts';
import { useLanguage } from '../language.ts';
import { NumberPad, TilePad } from './Keys.tsx';
import './figures.css';

/** Whoever counts one round by its tiles will count the next so. */
let prefersTiles = false;

interface FiguresProps {
  readonly card: Scorecard;
  readonly figures: readonly Figure[];
  /** The figure that the keys write in. */
  readonly active: number;
  readonly entry: Entry;
  readonly tiles: Countable | undefined;
  onPick(index: number): void;
  onChange(entry: Entry): void;
  onEnter(): void;
}

/** The numbers of an entry, and the keys or tiles that fill them in. */
export function Figures({
  card,
  figures,
  active,
  entry,
  tiles,
  onPick,
  onChange,
  onEnter,
}: FiguresProps): ReactElement {
  const t = useLanguage();
  const field = useRef<HTMLInputElement>(null);
  const [byTiles, setByTiles] = useState(prefersTiles);
  /** By figure: the tiles that it is the sum of. */
  const [tapped, setTapped] = useState<Readonly<Record<number, readonly Domino[]>>>({});
  /** The figure that is being typed. In any other, the first digit replaces what is there. */
  const [typing, setTyping] = useState<number | null>(null);
  useEffect(() => field.current?.focus({ preventScroll: true }), [active]);

  const value = figureIn(entry, figures[active]);
  const own = tapped[active] ?? [];

  function write(next: number | undefined, counted: readonly Domino[] = []): void {
    setTapped({ ...tapped, [active]: counted });
    setTyping(counted.length === 0 ? active : null);
    onChange(withFigure(entry, figures[active], next));
  }
  const type = (digit: number): void => write(withDigit(typing === active ? value : undefined, digit));
  const erase = (): void => write(withoutDigit(value));

  function toggle(tile: Domino, { worthOf }: Countable): void {
    const counted = own.includes(tile) ? without(own, tile) : [...own, tile];
    write(counted.length > 0 ? sum(counted.map(worthOf)) : undefined, counted);
  }

  function onKeyDown({ key }: KeyboardEvent): void {
    if (/^\d$/.test(key)) type(Number(key));
    else if (key === 'Backspace') erase();
    else if (key === 'Enter') onEnter();
  }

  function switchKeys(): void {
    prefersTiles = !byTiles;
    setByTiles(prefersTiles);
  }

  return (
    <>
      <div className="pad-figures" data-count={figures.length > 2 ? 'many' : figures.length}>
        {figures.map((figure, index) => (
          <label
            key={'seat' in figure ? figure.seat : figure.key}
            data-is-active={index === active}
            data-side={'seat' in figure ? figure.seat : undefined}
          >
            <span>{'seat' in figure ? seatName(t, card, figure.seat) : t(figure.label)}</span>
            {/* It is read-only so that a phone's own keyboard stays down. */}
            <input
              ref={index === active ? field : null}
              readOnly
              placeholder="–"
              value={figureIn(entry, figure) ?? ''}
              onFocus={() => {
                if (index !== active) setTyping(null);
                onPick(index);
              }}
              onKeyDown={onKeyDown}
            />
          </label>
        ))}
      </div>
      {byTiles && tiles ? (
        <TilePad
          set={tiles.set}
          picked={own}
          taken={figures.flatMap((_, index) => (index === active ? [] : (tapped[index] ?? [])))}
          onTile={(tile) => toggle(tile, tiles)}
          onSwitch={switchKeys}
        />
      ) : (
        <NumberPad onDigit={type} onErase={erase} onSwitch={tiles && switchKeys} />
      )}
    </>
  );
}
