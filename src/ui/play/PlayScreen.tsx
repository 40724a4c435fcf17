import { type ReactNode, useContext, useEffect, useLayoutEffect, useReducer, useState } from 'react';
import { hasRounds } from '../../games/game.ts';
import { printable } from '../../util/text.ts';
import { advice, alarm, chosen } from '../art/palette.ts';
import { shortened, wrapped } from '../art/picture.ts';
import { Help } from '../screens/Help.tsx';
import { Pager } from '../screens/Pager.tsx';
import { Replay } from '../screens/Replay.tsx';
import { Review } from '../screens/Review.tsx';
import { type Sight, TablePage } from '../table/TablePage.tsx';
import { useStage } from '../terminal/App.tsx';
import { OnShow, useKeys } from '../terminal/KeyQueue.tsx';
import { farewell } from '../text/farewell.ts';
import { Story } from '../text/story.ts';
import { Director, type Phase } from './director.ts';
import type { Sitting } from './sitting.ts';
import { allKeys, coachLine, keysOnShow, promptFor } from './wording.ts';

const SIGHTS: Partial<Record<Phase, Sight>> = { closing: 'closing', summary: 'summary', over: 'summary' };

/** Lets the director run while its screen is on show, and draws again whenever it changes. */
function useDirector(sitting: Sitting): Director {
  const { fail, onLeaving } = useStage();
  const onShow = useContext(OnShow);
  const [director] = useState(() => new Director(sitting));
  const [, redraw] = useReducer((count: number) => count + 1, 0);

  useLayoutEffect(() => (onShow ? director.start(redraw, fail) : undefined), [director, onShow, fail]);
  useLayoutEffect(() => onLeaving(() => farewell(sitting)), [sitting, onLeaving]);
  useEffect(() => () => void sitting.close(), [sitting]);
  return director;
}

interface Props {
  readonly sitting: Sitting;
  /** Something to say until the first move. */
  readonly greeting?: string;
}

export function PlayScreen({ sitting, greeting }: Props): ReactNode {
  const stage = useStage();
  const director = useDirector(sitting);
  const { match, saver } = sitting;
  const [start] = useState(match.position);
  const { phase, viewer, notice } = director;
  const story = new Story(match, viewer);
  const sight = SIGHTS[phase] ?? 'table';

  useKeys((key) => {
    const { name } = key;
    const over = director.phase === 'over';
    if (name === '?') stage.open(<Help game={match.game} keys={allKeys(director, stage.canGoBack)} />);
    else if (name === 'l') {
      const lines = story.round(match.position, sight !== 'table' && match.ending(null) !== null);
      stage.open(
        <Pager title="The moves so far" fromEnd text={(columns) => lines.flatMap((line) => wrapped(line, columns))} />,
      );
    } else if (name === 'esc') stage.back();
    else if (over && name === 'v') stage.open(<Review match={match} />);
    else if (over && name === 'r') stage.open(<Replay match={match} />);
    else if (over && (name === 'n' || name === 's')) {
      const kept =
        saver.file && `The last match stays in ${printable(saver.file)}; this one is saved in the data folder.`;
      stage.replace(
        <PlayScreen
          sitting={sitting.rematch(name === 's', { ...sitting.preferences, speed: director.speed })}
          greeting={kept}
        />,
      );
    } else director.press(key);
  });

  const notices = [
    saver.trouble && alarm(shortened(saver.trouble, stage.room.columns)),
    phase === 'over' && !hasRounds(match.game) && chosen(` ${story.verdict()} `),
    notice ? advice(notice) : match.position === start && greeting,
  ];
  const coach = coachLine(director);
  return (
    <TablePage
      match={match}
      position={match.position}
      sight={sight}
      viewer={viewer}
      newsFor={director.reader}
      room={stage.room}
      prompt={promptFor(director, story)}
      keys={keysOnShow(director)}
      choice={director.cursor.choice}
      peeking={director.peeking}
      notices={notices.filter((line): line is string => Boolean(line))}
      coach={coach && advice(shortened(coach, stage.room.columns))}
    />
  );
}
