import { type ReactElement, useCallback } from 'react';
import { encode } from 'uqr';
import { matchInQuery, queryOf } from '../../client/menu/deal-link.ts';
import type { Match } from '../../core/match/match.ts';
import { Failure } from '../../core/util/errors.ts';
import { ownRecordOf } from '../../records/record.ts';
import type { Link } from '../../room/ways-in.ts';
import { useLanguage } from '../language.ts';
import { storedMatch } from '../store/matches.ts';
import { Pending } from '../widgets/Screen.tsx';
import { ShareLink } from '../widgets/ShareLink.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import { useAnswer } from '../widgets/use-request.ts';
import { m } from './messages.en.ts';

const firstDealOf = (match: Match): string => String(ownRecordOf(match).shuffles[0]);

async function linkTo(key: string): Promise<Link> {
  const match = await storedMatch(key);
  const query = new URLSearchParams(queryOf(match));
  // A record from a file may have been dealt by hand.
  if (firstDealOf(matchInQuery(match.game.id, [...query])) !== firstDealOf(match)) throw new Failure(m.notFromItsSeed);
  const url = `${location.origin}${location.pathname}#/play/${match.game.id}?${query}`;
  return { url, qrCode: encode(url, { border: 0 }).data };
}

export function SendDeal({ storeKey, onClose }: { readonly storeKey: string; onClose(): void }): ReactElement {
  const t = useLanguage();
  const { value: link, trouble } = useAnswer(useCallback(() => linkTo(storeKey), [storeKey]));
  return (
    <Sheet title={t(m.sendDeal)} onClose={onClose}>
      <p className="note">{t(m.aboutSending)}</p>
      {link ? <ShareLink label={t(m.dealLink)} link={link} /> : <Pending trouble={trouble} />}
    </Sheet>
  );
}
