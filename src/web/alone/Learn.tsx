import type { ReactElement } from 'react';
import { m as menu } from '../../client/menu/messages.en.ts';
import { GAMES_OF_SKILL, lessonCells } from '../../client/puzzles/lessons.ts';
import { m as words } from '../../client/puzzles/messages.en.ts';
import { today } from '../../coach/daily/daily.ts';
import { DailyHistory } from '../../coach/daily/daily-history.ts';
import { NO_PUZZLES } from '../../coach/puzzles/puzzle-record.ts';
import type { Game } from '../../core/game/game.ts';
import { USUAL_GAME } from '../../games/catalogue.ts';
import { lessonsOf } from '../../games/themes.ts';
import { useLanguage } from '../language.ts';
import { open, replaceWith } from '../routes.ts';
import { openCoachStore } from '../store/coach-store.ts';
import { GameField } from '../widgets/GameField.tsx';
import { Group } from '../widgets/Group.tsx';
import { Row } from '../widgets/Row.tsx';
import { Trouble } from '../widgets/Screen.tsx';
import { useAnswer } from '../widgets/use-request.ts';
import { AloneScreen } from './AloneScreen.tsx';
import { m } from './messages.en.ts';

const load = () => openCoachStore('daily');

/** One game's daily deal, puzzles and lessons. */
export function Learn({ game: named }: { readonly game?: Game }): ReactElement {
  const t = useLanguage();
  const game = named && !named.pureLuck ? named : USUAL_GAME;
  const { value: store, trouble } = useAnswer(load);
  const cells = lessonCells(t, store?.puzzles.read().values ?? NO_PUZZLES, game);
  const streak = store ? new DailyHistory(store).streakAt(today()) : 0;
  return (
    <AloneScreen tab="learn" title={t(menu.learn)} subtitle={t(words.learnCorner)}>
      <Trouble>{trouble}</Trouble>
      <GameField game={game} among={GAMES_OF_SKILL} onChange={({ id }) => replaceWith('learn', id)} />
      <ul className="rows">
        <Row
          title={t(menu.daily)}
          trail={streak > 0 && t(m.streak({ days: streak }))}
          onOpen={() => open('daily', game.id)}
        >
          {t(menu.dailyNote)}
        </Row>
        <Row title={t(menu.puzzles)} onOpen={() => open('puzzle', game.id)}>
          {t(menu.puzzlesNote)}
        </Row>
      </ul>
      <Group heading={t(m.lessons)}>
        <ul className="rows">
          {lessonsOf(game).map(({ id }, index) => (
            <Row key={id} title={cells[index][0]} trail={cells[index][1]} onOpen={() => open('learn', game.id, id)} />
          ))}
        </ul>
      </Group>
    </AloneScreen>
  );
}
