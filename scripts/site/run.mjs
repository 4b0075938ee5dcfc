// Serves dist/site, prints its address, and opens it in a browser.
import { parseArgs } from 'node:util';
import open from 'open';
import { serve } from './server.mjs';

const usualPort = 8921;

try {
  const { values } = parseArgs({ options: { port: { type: 'string' }, 'no-open': { type: 'boolean' } } });
  const { url } = values.port
    ? await serve('dist/site', Number(values.port))
    : await serve('dist/site', usualPort).catch(() => serve('dist/site', 0));
  console.log(`Chipboard is at ${url} (Ctrl+C stops it)`);
  if (!values['no-open'])
    await open(url).catch(() => console.log('No browser was found, so open the address yourself.'));
} catch (error) {
  console.error(
    `error: ${error instanceof Error ? error.message : error}\nUsage: scripts/run [--port N] [--no-open]`,
  );
  process.exit(2);
}
