import type { ReactNode } from 'react';

/** What has happened, scrolled to its end. */
export const Moves = ({ lines }: { readonly lines: readonly string[] }): ReactNode => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
  <div className="moves" tabIndex={0}>
    <ol>
      {lines.filter(Boolean).map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ol>
  </div>
);
