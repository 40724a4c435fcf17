import { type ReactElement, type ReactNode, useState } from 'react';
import { useLanguage } from '../language.ts';
import { Button } from './Button.tsx';
import { m } from './messages.en.ts';

export const Group = ({
  heading,
  children,
}: {
  readonly heading: string;
  readonly children: ReactNode;
}): ReactElement => (
  <section className="stack group">
    <h2>{heading}</h2>
    {children}
  </section>
);

const ROWS_AT_A_TIME = 30;

interface RowsProps<T> {
  readonly items: readonly T[];
  /** How many are shown until more are asked for. */
  readonly first?: number;
  children(item: T): ReactNode;
}

/** A list that may run to a thousand rows, of which only the first are made. */
export function Rows<T>({ items, first = ROWS_AT_A_TIME, children }: RowsProps<T>): ReactElement {
  const t = useLanguage();
  const [count, setCount] = useState(first);
  return (
    <>
      <ul className="rows">{items.slice(0, count).map(children)}</ul>
      {items.length > count && (
        <Button onClick={() => setCount(count + ROWS_AT_A_TIME)}>
          {t(m.showMore({ count: items.length - count }))}
        </Button>
      )}
    </>
  );
}
