import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { onTestFinished } from 'vitest';

const PATH = '/games/table';

/**
 * A reverse proxy that serves a link's server under a path. While it `isSilent`, its sockets stay open and carry nothing,
 * as on a network that has gone. One that does not `passHost` gives the server's own address as the Host header.
 */
export async function proxyFor(link, { passHost = true } = {}) {
  const { port, host, hash } = new URL(link);
  const sockets = new Set();
  const proxy = { isSilent: false, link: '', cut: () => sockets.forEach((socket) => void socket.destroy()) };
  const onward = ({ url, headers }) => ({
    path: url.slice(PATH.length),
    headers: { ...headers, ...(!passHost && { host }) },
  });

  const server = createServer((asked, answer) => {
    if (!asked.url.startsWith(`${PATH}/`)) return answer.writeHead(404).end();
    const passed = request({ host: '127.0.0.1', port, method: asked.method, ...onward(asked) }, (response) =>
      response.pipe(answer.writeHead(response.statusCode, response.headers)),
    );
    asked.pipe(passed.on('error', () => answer.destroy()));
  });
  server.on('upgrade', (asked, near) => {
    if (!asked.url.startsWith(`${PATH}/`)) return near.destroy();
    const { path, headers } = onward(asked);
    const far = connect(port, '127.0.0.1').setNoDelay();
    far.write([`GET ${path} HTTP/1.1`, ...Object.entries(headers).map((pair) => pair.join(': ')), '\r\n'].join('\r\n'));
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('data', (bytes) => proxy.isSilent || to.write(bytes));
      from.on('error', () => {}).on('close', () => to.end());
    }
  });

  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    proxy.cut();
    server.close().closeAllConnections();
  });
  proxy.link = `http://127.0.0.1:${server.address().port}${PATH}/${hash}`;
  return proxy;
}
