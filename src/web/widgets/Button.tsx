import type { ComponentProps, ReactElement } from 'react';
import { Icon, type IconName } from './Icon.tsx';
import './button.css';

interface ButtonProps extends ComponentProps<'button'> {
  /** `quiet` has no face, and takes the colour of the text around it. */
  readonly kind?: 'plain' | 'primary' | 'quiet' | 'danger';
  /** A button with only an icon needs an `aria-label`. */
  readonly icon?: IconName;
}

export const Button = ({ kind = 'plain', icon, className = '', children, ...rest }: ButtonProps): ReactElement => (
  <button type="button" className={`button button-${kind} ${children ? '' : 'button-round'} ${className}`} {...rest}>
    {icon && <Icon name={icon} />}
    {children}
  </button>
);
