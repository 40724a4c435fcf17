import { type ReactElement, type ReactNode, useId } from 'react';
import './field.css';

/** What ties a control to its label and its help. */
interface Ties {
  readonly id: string;
  readonly className: string;
  readonly 'aria-describedby'?: string;
}

interface FieldProps {
  readonly label: string;
  readonly help?: string;
  children(ties: Ties): ReactNode;
}

/** One line of a form. */
export function Field({ label, help, children }: FieldProps): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, className: 'input', 'aria-describedby': help && `${id}-help` })}
      {help && (
        <p id={`${id}-help`} className="note">
          {help}
        </p>
      )}
    </div>
  );
}

interface SelectProps extends Omit<FieldProps, 'children'> {
  readonly value: string;
  readonly choices: readonly (readonly [value: string, label: string])[];
  onChange(value: string): void;
}

export const Select = ({ value, choices, onChange, ...field }: SelectProps): ReactElement => (
  <Field {...field}>
    {(ties) => (
      <select {...ties} value={value} onChange={({ target }) => onChange(target.value)}>
        {choices.map(([each, label]) => (
          <option key={each} value={each}>
            {label}
          </option>
        ))}
      </select>
    )}
  </Field>
);
