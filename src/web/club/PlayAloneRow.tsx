import type { ReactElement } from 'react';
import { useLanguage } from '../language.ts';
import { open } from '../routes.ts';
import { Emblem } from '../widgets/Emblem.tsx';
import { Row } from '../widgets/Row.tsx';
import { m } from './messages.en.ts';

export function PlayAloneRow(): ReactElement {
  const t = useLanguage();
  return (
    <Row lead={<Emblem />} title={t(m.playAlone)} onOpen={() => open('play')}>
      {t(m.aboutPlayingAlone)}
    </Row>
  );
}
