import { type ReactElement, useRef, useState } from 'react';
import { m as menu } from '../../client/menu/messages.en.ts';
import { matchCells } from '../../client/stats/match-cells.ts';
import { checkMayDelete } from '../../coach/daily/open-daily.ts';
import type { SavedMatch } from '../../coach/summary.ts';
import { gameNamed } from '../../games/catalogue.ts';
import { useLanguage } from '../language.ts';
import { open } from '../routes.ts';
import type { Taken } from '../store/backup.ts';
import { deleteMatch, savedMatches } from '../store/matches.ts';
import { Button } from '../widgets/Button.tsx';
import { Confirm } from '../widgets/Confirm.tsx';
import { Emblem } from '../widgets/Emblem.tsx';
import { Group, Rows } from '../widgets/Group.tsx';
import { Row } from '../widgets/Row.tsx';
import { Pending, Trouble } from '../widgets/Screen.tsx';
import { useAnswer, useAttempts } from '../widgets/use-request.ts';
import { inWorker } from '../worker/start-worker.ts';
import { AloneScreen } from './AloneScreen.tsx';
import { downloadBackup } from './files.ts';
import { m } from './messages.en.ts';
import { askToPersist } from './starting.ts';

/** Saves everything to a file, and reads that or a terminal's record back. */
function Files({ onTaken }: { onTaken(): void }): ReactElement {
  const t = useLanguage();
  const picker = useRef<HTMLInputElement>(null);
  const [taken, setTaken] = useState<Taken | 'reading' | null>(null);
  const { trouble, attempt } = useAttempts();
  function take(input: HTMLInputElement): void {
    const [file] = input.files ?? [];
    // Otherwise the same file could not be picked again, once it has been mended.
    input.value = '';
    if (!file) return;
    attempt(async () => {
      setTaken('reading');
      askToPersist();
      setTaken(await inWorker((work) => work.takeFile(file)).finally(() => setTaken(null)));
      onTaken();
    });
  }
  const news =
    taken === 'reading'
      ? [m.reading]
      : taken
        ? [m.taken({ count: taken.keys.length, news: taken.news }), ...taken.doubts]
        : [];
  return (
    <div className="stack">
      <div className="buttons">
        <Button onClick={() => attempt(downloadBackup)}>{t(m.saveBackup)}</Button>
        <Button onClick={() => picker.current?.click()}>{t(m.readFile)}</Button>
        <input ref={picker} type="file" hidden onChange={({ target }) => take(target)} />
      </div>
      <Trouble>{trouble}</Trouble>
      <p className="note" role="status">
        {(news.length > 0 ? news : [m.aboutFiles]).map(t).join(' ')}
      </p>
    </div>
  );
}

/** The matches on this device. */
export function Saved(): ReactElement {
  const t = useLanguage();
  const [load, setLoad] = useState(() => savedMatches);
  const reread = (): void => setLoad(() => () => savedMatches());
  const { value: saved, trouble: unread } = useAnswer(load);
  const [doomed, setDoomed] = useState<SavedMatch | null>(null);
  const { trouble, attempt } = useAttempts();

  async function remove(match: SavedMatch): Promise<void> {
    checkMayDelete(match);
    await deleteMatch(match.path);
    setDoomed(null);
    reread();
  }

  function row(match: SavedMatch): ReactElement {
    const [when, game, standing, scores] = matchCells(t, match);
    const tool = (
      <Button kind="quiet" icon="bin" aria-label={t(m.deleteMatch({ game, when }))} onClick={() => setDoomed(match)} />
    );
    return (
      <Row
        key={match.path}
        lead={<Emblem game={gameNamed(match.summary.game)} />}
        title={game}
        tool={tool}
        onOpen={() => open('saved', match.path)}
      >
        {t(m.aboutMatch({ standing, scores }))}
        <br />
        {when}
      </Row>
    );
  }

  const played = saved?.filter(({ summary }) => !summary.untouched);
  return (
    <AloneScreen tab="saved" title={t(m.savedTitle)}>
      <ul className="rows">
        <Row title={t(menu.results)} onOpen={() => open('results')}>
          {t(menu.resultsNote)}
        </Row>
      </ul>
      <Files onTaken={reread} />
      <Group heading={t(menu.savedMatches)}>
        {!played && <Pending trouble={unread} />}
        {played &&
          (played.length > 0 ? <Rows items={played}>{row}</Rows> : <p className="note">{t(menu.noMatchesYet)}</p>)}
      </Group>
      {doomed && (
        <Confirm
          question={t(m.askDelete)}
          action={t(m.delete)}
          onConfirm={() => attempt(() => remove(doomed))}
          onCancel={() => setDoomed(null)}
        >
          {trouble || t(m.aboutDeleting)}
        </Confirm>
      )}
    </AloneScreen>
  );
}
