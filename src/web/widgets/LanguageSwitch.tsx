import type { ReactElement } from 'react';
import { LANGUAGE_NAMES } from '../../core/language/languages.ts';
import { chooseLanguage, language, useLanguage } from '../language.ts';
import { Button } from './Button.tsx';
import { Icon } from './Icon.tsx';
import { m } from './messages.en.ts';
import { Row } from './Row.tsx';
import { Trouble } from './Screen.tsx';
import { useAttempts } from './use-request.ts';

/** The other language is named in itself, for someone who cannot read this one. */
const NextLanguage = (): ReactElement => <span lang={language.next}>{LANGUAGE_NAMES[language.next]}</span>;

function useSwitch(): { readonly trouble: string; run(): void } {
  const t = useLanguage();
  const { trouble, attempt } = useAttempts();
  return { trouble: trouble && t(m.noLanguage), run: () => attempt(() => chooseLanguage(language.next)) };
}

export function LanguageButton(): ReactElement {
  const { trouble, run } = useSwitch();
  return (
    <div className="language">
      <Button kind="quiet" icon="globe" onClick={run}>
        <NextLanguage />
      </Button>
      <Trouble>{trouble}</Trouble>
    </div>
  );
}

export function LanguageRow(): ReactElement {
  const { trouble, run } = useSwitch();
  return (
    <Row title={<NextLanguage />} trail={<Icon name="globe" />} onOpen={run}>
      {trouble}
    </Row>
  );
}
