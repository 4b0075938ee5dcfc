import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { folder } from '../cli/helpers.mjs';
import { cloneOfSource, expectWholeJourney, newPage } from './helpers.mjs';

test('scripts/run serves the page from a fresh clone in a path with spaces', async (context) => {
  const server = spawn(`${cloneOfSource(folder)}/scripts/run`, ['--no-open'], {
    cwd: '/',
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  context.after(() => server.kill());
  let log = '';
  server.stderr.on('data', (chunk) => (log += chunk));
  const { value: line = '' } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  const [url] = line.match(/http:\/\/127\.0\.0\.1:\d+\//) ?? assert.fail(log.slice(-3000));
  await expectWholeJourney(await newPage(context), url);
});
