import type { ReactElement } from 'react';
import { rememberedDraft, setupOf } from '../../client/menu/draft.ts';
import { type HouseRules, readRules } from '../../client/menu/house-rules.ts';
import { m as menu } from '../../client/menu/messages.en.ts';
import { isFinished, type SavedMatch } from '../../coach/summary.ts';
import type { Game } from '../../core/game/game.ts';
import { Match } from '../../core/match/match.ts';
import { Names } from '../../core/match/names.ts';
import { isFromAfar } from '../../core/match/seats.ts';
import { freshSeed } from '../../core/tiles/shuffle.ts';
import { printable } from '../../core/util/text.ts';
import { findGame, GROUPS, gameNamed } from '../../games/catalogue.ts';
import { useLanguage } from '../language.ts';
import { m as app } from '../messages.en.ts';
import { open } from '../routes.ts';
import { openKept } from '../store/kept.ts';
import { savedMatches } from '../store/matches.ts';
import { Button } from '../widgets/Button.tsx';
import { Emblem } from '../widgets/Emblem.tsx';
import { Group } from '../widgets/Group.tsx';
import { Row } from '../widgets/Row.tsx';
import { Trouble } from '../widgets/Screen.tsx';
import { useAnswer, useAttempts } from '../widgets/use-request.ts';
import { AloneScreen } from './AloneScreen.tsx';
import { KeepSafe } from './KeepSafe.tsx';
import { m } from './messages.en.ts';
import { begin, namesFor } from './starting.ts';

function Continue({ saved: { path, summary } }: { readonly saved: SavedMatch }): ReactElement {
  const t = useLanguage();
  const game = gameNamed(summary.game);
  const scores = new Names(summary.seats, { t }).withScores(summary.scores, summary.sides);
  return (
    <ul className="rows">
      <Row lead={<Emblem game={game} />} title={t(menu.continue)} onOpen={() => open('saved', path)}>
        {t(menu.continueNote({ game: game.name, scores }))}
      </Row>
    </ul>
  );
}

const load = () => Promise.all([openKept('settings'), savedMatches()]);

/** Every game, one tap from playing it as it was last set up. */
export function Home(): ReactElement {
  const t = useLanguage();
  const { value, trouble: unread } = useAnswer(load);
  const { trouble, attempt } = useAttempts();
  if (!value && !unread) return <div className="stage-filler felt" />;
  const [settings, saved = []] = value ?? [];
  const { rules = [], setups = {}, names = [] } = settings?.read().values ?? {};
  const complaint = settings?.read().complaint;
  const played = saved.filter(({ summary }) => !summary.untouched);
  const unfinished = played.find(({ summary }) => !isFinished(summary) && !summary.seats.some(isFromAfar));

  function play(game: Game, house?: HouseRules): void {
    attempt(async () => {
      const last = rememberedDraft(game, setups[game.id]);
      const draft = house ? { bots: last.bots, humans: last.humans, ...readRules(house).given } : last;
      await begin(new Match(setupOf(game, draft, freshSeed(), namesFor(draft, names))));
    });
  }

  function row(game: Game, house?: HouseRules): ReactElement {
    const title = house ? printable(house.name) : t(game.name);
    const address = house ? `${game.id}?${new URLSearchParams({ rules: house.name })}` : game.id;
    const tool = (
      <Button
        kind="quiet"
        icon="sliders"
        aria-label={t(m.setUpGame({ game: title }))}
        onClick={() => open('set-up', address)}
      />
    );
    return (
      <Row key={title} lead={<Emblem game={game} />} {...{ title, tool }} onOpen={() => play(game, house)}>
        {t(house ? game.name : game.blurb)}
      </Row>
    );
  }

  const houseRows = rules.flatMap((house) => {
    const game = findGame(house.game);
    return game ? row(game, house) : [];
  });
  const [first, ...others] = GROUPS.map(({ heading, games }) => (
    <Group key={heading.code} heading={t(heading)}>
      <ul className="rows">{games.map((game) => row(game))}</ul>
    </Group>
  ));
  return (
    <AloneScreen tab="play" title={t(app.name)} subtitle={t(m.motto)}>
      <Trouble>{unread || trouble || (complaint ? t(complaint) : '')}</Trouble>
      {unfinished && <Continue saved={unfinished} />}
      {played.some(({ summary }) => isFinished(summary)) && <KeepSafe />}
      {first}
      {houseRows.length > 0 && (
        <Group heading={t(menu.houseRules)}>
          <ul className="rows">{houseRows}</ul>
        </Group>
      )}
      {others}
    </AloneScreen>
  );
}
