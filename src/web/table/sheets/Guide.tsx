import { memo, type ReactNode, useMemo } from 'react';
import { m as fields } from '../../../client/words/fields.en.ts';
import { fieldLabel, fieldValue, openOptions } from '../../../client/words/fields.ts';
import { m as words } from '../../../client/words/table.en.ts';
import type { Game } from '../../../core/game/game.ts';
import type { OptionValues } from '../../../core/game/options.ts';
import { type Perspective, perspectiveOf } from '../../../core/match/perspective.ts';
import { fillSeats, type Who } from '../../../core/match/seats.ts';
import { guideOf } from '../../../games/guides.ts';
import { type Example, stageExample } from '../../../games/shared/guide.ts';
import { useLanguage } from '../../language.ts';
import { TableView } from '../TableView.tsx';
import { m } from './messages.en.ts';
import './rules.css';

/** The example as an onlooker sees it, with players in the place of its bots. */
function staged(game: Game, example: Example): Perspective {
  const match = stageExample(game, example);
  const players = match.seats.map((): Who => ({ player: 'human' }));
  match.seats = fillSeats(players, players.length);
  return perspectiveOf(match, null);
}

function Picture({ game, example }: { readonly game: Game; readonly example: Example }): ReactNode {
  const t = useLanguage();
  const seen = useMemo(() => staged(game, example), [game, example]);
  return (
    <figure>
      <div>
        <TableView seen={seen} position={seen.position} ended isPicture />
      </div>
      <figcaption className="note">{t(example.caption)}</figcaption>
    </figure>
  );
}

export interface GuideProps {
  readonly game: Game;
  /** Those of the table that it is read at. */
  readonly options?: OptionValues;
}

/** How to play a game, with its examples drawn. */
export const Guide = memo(({ game, options }: GuideProps): ReactNode => {
  const t = useLanguage();
  const { credit, sections, rulings } = guideOf(game);
  const chosen = openOptions(game).filter(({ key }) => options?.[key] !== undefined);
  return (
    <div className="rules">
      <p>{t(game.blurb)}</p>
      {credit && <p className="note">{t(credit)}</p>}
      {sections.map(({ heading, text, example }) => (
        <section key={heading.code}>
          <h3>{t(heading)}</h3>
          <p>{t(text)}</p>
          {example && <Picture game={game} example={example} />}
        </section>
      ))}
      {chosen.length > 0 && <h3>{t(m.tableRules)}</h3>}
      {chosen.map(({ key, help }) => (
        <dl key={key}>
          <dt>{fieldLabel(t, key)}</dt>
          <dd>{fieldValue(t, options?.[key])}</dd>
          <dd className="note">{t(fields.about({ help }))}</dd>
        </dl>
      ))}
      {rulings.length > 0 && <h3>{t(words.rulings)}</h3>}
      {rulings.map((ruling) => (
        <p key={t(ruling)}>{t(ruling)}</p>
      ))}
    </div>
  );
});
