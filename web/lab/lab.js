// The Lab's part of the page. Its solver is not downloaded until there are rules to solve.
import { keepRulesInPlace } from './anchor.js';
import { connectCsv } from './csv.js';
import { connectSolver } from './solver.js';

/** @param {App} app */
export function connectLab(app) {
  app.onStatus(({ game, mode, lastFrame }) => {
    document.body.classList.toggle('lab', game === 'lab');
    document.body.classList.toggle('watching', game === 'lab' && mode === 'map' && lastFrame > 0);
  });
  connectSolver(app);
  connectCsv(app);
  keepRulesInPlace(app);
}
