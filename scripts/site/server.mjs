// A static server on loopback, for scripts/run, the tests and the benchmarks.
import { createServer } from 'node:http';
import sirv from 'sirv';

/**
 * @param {string} folder
 * @param {number} port 0 takes any free one
 * @returns {Promise<{url: string, close: () => void}>}
 */
export function serve(folder, port = 0) {
  // With `dev`, it looks for a file at each request, so a new build needs no restart.
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  return new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, '127.0.0.1', () => {
      const address = /** @type {import('node:net').AddressInfo} */ (server.address());
      resolve({
        url: `http://127.0.0.1:${address.port}/`,
        close: () => server.close().closeAllConnections(),
      });
    });
  });
}
