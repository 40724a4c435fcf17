import './field.css';
import type { ReactElement } from 'react';
import type { Game } from '../../core/game/game.ts';
import { GAMES, GROUPS, gameNamed } from '../../games/catalogue.ts';
import { useLanguage } from '../language.ts';
import { Emblem } from './Emblem.tsx';
import { m } from './messages.en.ts';

interface GameFieldProps {
  readonly game: Game;
  /** Left out, every game is offered. */
  readonly among?: readonly Game[];
  readonly help?: string;
  onChange(game: Game): void;
}

export function GameField({ game, among = GAMES, help, onChange }: GameFieldProps): ReactElement {
  const t = useLanguage();
  const groups = GROUPS.map(({ heading, games }) => ({
    heading,
    games: games.filter((each) => among.includes(each)),
  })).filter(({ games }) => games.length > 0);
  return (
    <div className="game-field">
      <Emblem game={game} />
      <select
        className="input"
        aria-label={t(m.game)}
        value={game.id}
        onChange={({ target }) => onChange(gameNamed(target.value))}
      >
        {groups.map(({ heading, games }) => (
          <optgroup key={heading.code} label={t(heading)}>
            {games.map(({ id, name }) => (
              <option key={id} value={id}>
                {t(name)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      {help && <p className="note">{help}</p>}
    </div>
  );
}
