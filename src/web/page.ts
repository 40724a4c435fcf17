import { element } from './dom.ts';
import { linesView } from './lines.ts';
import type { FromPage } from './messages.ts';
import { Link } from './socket.ts';
import { tableView } from './table.ts';

for (const id of ['#to-text', '#to-table']) element<HTMLAnchorElement>(id).hash = location.hash;

const send = (message: FromPage): void => link.send(message);
const link = new Link((location.search === '?lines' ? linesView : tableView)(send));
