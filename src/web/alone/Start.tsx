import { type ReactElement, useCallback } from 'react';
import { matchInQuery } from '../../client/menu/deal-link.ts';
import { SPEEDS } from '../../client/play/preferences.ts';
import { today } from '../../coach/daily/daily.ts';
import { openDaily } from '../../coach/daily/open-daily.ts';
import { m as optionWords } from '../../core/game/messages.en.ts';
import { readChoice } from '../../core/game/options.ts';
import { quietly } from '../../core/util/errors.ts';
import { gameNamed, USUAL_GAME, withImplied } from '../../games/catalogue.ts';
import { queryNow, replaceWith } from '../routes.ts';
import { openCoachStore } from '../store/coach-store.ts';
import { savedMatches } from '../store/matches.ts';
import { Loaded } from './Loaded.tsx';
import { begin } from './starting.ts';

/** Each of these gives its place in the history to the match, so that a reload does not start another. */
export function StartFromLink({ name }: { readonly name: string }): ReactElement {
  const start = useCallback(async () => {
    const query = queryNow();
    readChoice(SPEEDS, query.get('speed') ?? 'normal', optionWords.option({ key: 'speed' }));
    await begin(matchInQuery(quietly(() => decodeURIComponent(name)) ?? name, [...query]), replaceWith);
  }, [name]);
  return <Loaded load={start} />;
}

export function StartDaily({ name }: { readonly name: string }): ReactElement {
  const start = useCallback(async () => {
    const request = { game: name ? gameNamed(name) : USUAL_GAME, given: withImplied(name), date: today() };
    await begin(openDaily(await openCoachStore('daily'), request, await savedMatches()), replaceWith);
  }, [name]);
  return <Loaded load={start} />;
}
