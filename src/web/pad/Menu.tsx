import { type ReactElement, useState } from 'react';
import type { PadMatch } from '../../client/pad/book.ts';
import type { Keeper } from '../../client/pad/keeper.ts';
import type { Scorecard } from '../../client/pad/scorecard.ts';
import { resultText } from '../../client/pad/words.ts';
import { useLanguage } from '../language.ts';
import { leaveFor, open, replaceWith } from '../routes.ts';
import { Button } from '../widgets/Button.tsx';
import { Confirm } from '../widgets/Confirm.tsx';
import { Row } from '../widgets/Row.tsx';
import { Copyable } from '../widgets/ShareLink.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import { useAttempts } from '../widgets/use-request.ts';
import { m } from './messages.en.ts';

interface MenuProps {
  readonly keeper: Keeper;
  readonly match: PadMatch;
  onShare(): void;
  onClose(): void;
}

export function Menu({ keeper, match, onShare, onClose }: MenuProps): ReactElement {
  const t = useLanguage();
  const [isDeleting, setDeleting] = useState(false);
  const { trouble, attempt } = useAttempts();
  if (isDeleting)
    return (
      <Confirm
        question={t(m.askDelete)}
        action={t(m.delete)}
        onConfirm={() => attempt(() => keeper.remove(match).then(() => leaveFor('pad')))}
        onCancel={onClose}
      >
        <span role="alert">{trouble || t(m.aboutDeleting)}</span>
      </Confirm>
    );
  return (
    <Sheet title={t(m.menu)} onClose={onClose}>
      <ul className="rows">
        <Row title={t(m.rulesAndNames)} onOpen={() => open('pad', match.startedAt, 'rules')} />
        <Row title={t(m.shareScore)} onOpen={onShare} />
        <Row title={t(m.newMatch)} onOpen={() => replaceWith('pad', 'new')} />
        <Row title={t(m.deleteMatch)} onOpen={() => setDeleting(true)} />
      </ul>
    </Sheet>
  );
}

interface ShareSheetProps {
  readonly card: Scorecard;
  readonly tally: readonly number[];
  onClose(): void;
}

export function ShareSheet({ card, tally, onClose }: ShareSheetProps): ReactElement {
  const t = useLanguage();
  const text = resultText(t, card, tally);
  return (
    <Sheet title={t(m.shareScore)} onClose={onClose}>
      <p className="card">{text}</p>
      <Copyable label={t(m.shareScore)} text={text} />
      {'share' in navigator && (
        // Closing the share sheet counts as a failure.
        <Button kind="primary" onClick={() => navigator.share({ text }).catch(() => {})}>
          {t(m.share)}
        </Button>
      )}
    </Sheet>
  );
}
