import { type ReactElement, useEffect, useState } from 'react';
import { m as words } from '../../client/stats/messages.en.ts';
import { notesOnStats, skillTold } from '../../client/stats/stats-words.ts';
import { reviewBacklog } from '../../coach/review/review-matches.ts';
import type { Skill } from '../../coach/stats/skill.ts';
import { statsOf, type Tally } from '../../coach/stats/stats.ts';
import { gameNamed } from '../../games/catalogue.ts';
import { useLanguage } from '../language.ts';
import { leaveFor, open } from '../routes.ts';
import { Emblem } from '../widgets/Emblem.tsx';
import { Group } from '../widgets/Group.tsx';
import { Row } from '../widgets/Row.tsx';
import { Screen } from '../widgets/Screen.tsx';
import { type OwnCoach, openCoach } from './coach.ts';
import { Loaded } from './Loaded.tsx';
import { m } from './messages.en.ts';

function Tallies({
  heading,
  tallies,
}: {
  readonly heading: string;
  readonly tallies: readonly Tally[];
}): ReactElement | false {
  const t = useLanguage();
  return (
    tallies.length > 0 && (
      <Group heading={heading}>
        <ul className="rows">
          {tallies.map(({ game, level, ...counts }) => (
            <Row
              key={game + level}
              lead={<Emblem game={gameNamed(game)} />}
              title={t(
                m.against({ game: gameNamed(game).name, opponents: words.opponents({ kinds: level.split('+') }) }),
              )}
            >
              {t(m.tally(counts))}
            </Row>
          ))}
        </ul>
      </Group>
    )
  );
}

function SkillCard({ skill }: { readonly skill: Skill }): ReactElement {
  const t = useLanguage();
  const { givenAway, comparisons, themes } = skillTold(t, skill);
  return (
    <section className="stack group">
      <p>
        <b>{givenAway}</b> {comparisons.join(' ')}
      </p>
      {themes.length > 0 && (
        <ul className="rows">
          {themes.map(({ theme, cells }) => (
            <Row key={theme.id} title={t(theme.name)} onOpen={() => open('puzzle', skill.game, theme.id)}>
              {cells.join(' · ')}
            </Row>
          ))}
        </ul>
      )}
    </section>
  );
}

function Figures({ coach, saved }: OwnCoach): ReactElement {
  const t = useLanguage();
  const [progress, setProgress] = useState({ done: 0, total: 0 });
  useEffect(() => {
    const leaving = new AbortController();
    async function work(): Promise<void> {
      for await (const each of reviewBacklog(coach, saved, leaving.signal)) setProgress(each);
    }
    void work();
    return () => leaving.abort();
  }, [coach, saved]);
  const stats = statsOf(saved, coach.store.reviews(), 'person');
  const counted = stats.results.filter(({ assisted }) => !assisted);
  return (
    <Screen title={t(words.title)} onBack={() => leaveFor('saved')}>
      <Tallies heading={t(words.unassisted)} tallies={counted.filter(({ hosted }) => !hosted)} />
      <Tallies heading={t(words.hosted)} tallies={counted.filter(({ hosted }) => hosted)} />
      {stats.skill.map((skill) => (
        <SkillCard key={skill.game + skill.unit} skill={skill} />
      ))}
      <p className="note" role="status">
        {notesOnStats(t, stats, words.reviewing).join(' ')}
      </p>
      {stats.unreviewed > 0 && (
        <progress aria-label={t(words.reviewing)} value={progress.done || undefined} max={progress.total} />
      )}
    </Screen>
  );
}

/** The results as they stand, while the matches that have not been reviewed are. */
export const Results = (): ReactElement => <Loaded load={openCoach}>{(own) => <Figures {...own} />}</Loaded>;
