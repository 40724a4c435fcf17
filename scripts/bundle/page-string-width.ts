/** A page has no columns, so it goes without the tables that say which characters take two. */
export default (text: string): number => [...text].length;
