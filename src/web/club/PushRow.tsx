import { type ReactElement, useState } from 'react';
import { fieldValue } from '../../client/words/fields.ts';
import { useLanguage } from '../language.ts';
import { Row } from '../widgets/Row.tsx';
import { useAnswer, useAttempts } from '../widgets/use-request.ts';
import { m } from './messages.en.ts';
import { hasPush, startPush, stopPush, whyNoPush } from './push.ts';
import type { LobbyProps } from './use-lobby.ts';

/** Turns this device's notices on or off, or says why it can have none. */
export function PushRow({ lobby }: LobbyProps): ReactElement {
  const t = useLanguage();
  const { value: wasOn = false } = useAnswer(hasPush);
  const [turned, turn] = useState<boolean>();
  const { trouble, attempt } = useAttempts();
  const [isOn, why] = [turned ?? wasOn, whyNoPush()];
  const toggle = (): void => attempt(() => (isOn ? stopPush : startPush)(lobby).then(() => turn(!isOn)));
  return (
    <Row title={t(m.push)} trail={fieldValue(t, isOn)} onOpen={why ? undefined : toggle}>
      <span role="status">{why ? t(why) : trouble || t(m.aboutPush)}</span>
    </Row>
  );
}
