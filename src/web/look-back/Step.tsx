import type { ReactElement } from 'react';
import type { Message } from '../../core/language/message.ts';
import { useLanguage } from '../language.ts';
import { Button } from '../widgets/Button.tsx';
import type { IconName } from '../widgets/Icon.tsx';

interface StepProps {
  readonly icon: IconName;
  readonly label: Message;
  readonly isAtEnd: boolean;
  onStep(): void;
}

/** A button that may be tapped quickly, again and again. At the end it is dimmed, and still keeps the focus. */
export const Step = ({ icon, label, isAtEnd, onStep }: StepProps): ReactElement => (
  <Button
    kind="quiet"
    icon={icon}
    aria-label={useLanguage()(label)}
    aria-disabled={isAtEnd}
    data-repeats
    onClick={isAtEnd ? undefined : onStep}
  />
);
