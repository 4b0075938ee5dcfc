// Runs every benchmark, and prints a Markdown table.
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/site/chromium.mjs';
import { bugFindingRows } from './bug-finding.mjs';
import { commandLineRows } from './command-line.mjs';
import { printRows } from './figures.mjs';
import { formulaRows } from './formulas.mjs';
import { frameRows } from './frames.mjs';
import { labPageRows, labRows, onePieceRows } from './lab.mjs';
import { programRows } from './programs.mjs';
import { weightRows } from './weight.mjs';

const browser = await chromium.launch(launchOptions);
console.log(`${cpus().length} cores of ${cpus()[0].model}, Chromium ${browser.version()}\n`);
console.log('| Figure | Measured | Baseline | Target | Met |\n|---|---|---|---|---|');
printRows(await frameRows(browser));
printRows(await weightRows(browser));
printRows(await programRows(browser));
printRows(await labPageRows(browser));
await browser.close();
printRows(commandLineRows());
printRows(onePieceRows());
printRows(labRows());
printRows(formulaRows());
printRows(bugFindingRows());
