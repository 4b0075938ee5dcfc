import { readdirSync } from 'node:fs';
import { expect, test as base } from '../fixtures.mjs';

export { expect };
export const like = (pattern) => expect.stringMatching(pattern);

/** The address of a script that the bundler has split off, such as "editor". */
export const addressOf = (part) =>
  `./${readdirSync('dist/site').find((name) => name.startsWith(`${part}.`))}`;

/** Gives the page a build(), which builds for a judge that runs Linux, and skips the judge's module. */
export const openRunner = (page) => page.evaluate(defineBuild, addressOf('runner'));

async function defineBuild(address) {
  const runner = await import(address);
  const judge = {
    megabytes: 256,
    stackMegabytes: 256,
    runsWindows: false,
    cStandard: 'gnu17',
    cppStandards: ['c++23', 'c++17'],
    pythonVersion: '3.13',
  };
  window.build = (source, options) => runner.build(source, runner.identify(source), { judge, ...options });
}

/** Runs in the page: builds the source, and gives a result for each input. */
export async function runAll({ source, inputs, seconds = 30 }) {
  const program = await window.build(source);
  const results = await Promise.all(inputs.map((input) => program.run({ input, seconds })));
  program.stop();
  return results.map((result) => ({ ...result, caveats: program.caveats }));
}

export const test = base.extend({
  // One page for many tests, since a runtime takes seconds to start.
  loaded: [
    async ({ browser, site }, use) => {
      const page = await browser.newPage();
      await page.goto(site);
      await openRunner(page);
      await use(page);
      await page.close();
    },
    { scope: 'worker' },
  ],
  runEach: ({ loaded }, use) =>
    use((source, inputs, seconds) => loaded.evaluate(runAll, { source, inputs, seconds })),
  run: ({ runEach }, use) => use(async (source, input = '') => (await runEach(source, [input]))[0]),
  report: ({ loaded }, use) =>
    use(async (source, link = '#chips') => {
      await loaded.evaluate((hash) => (location.hash = hash), link);
      await loaded.waitForSelector(
        `body${link.startsWith('#lab') ? '.lab' : ':not(.lab)'} #verdict[data-answer]`,
        { state: 'attached' },
      );
      return loaded.evaluate((text) => chipboard.runProgram(text), source);
    }),
});
