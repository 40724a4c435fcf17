import { createContext, type ReactElement, useContext } from 'react';

/** Why the server cannot be heard just now. Empty while it can. */
export const OutageContext = createContext('');

/** The page has one, and so has each sheet, since a sheet hides the page from a screen reader. */
export function Outage(): ReactElement {
  const why = useContext(OutageContext);
  return (
    <div className="outage" role="alert">
      {why && <p>{why}</p>}
    </div>
  );
}
