// The Lab's solver, in a Worker. Solving cannot be interrupted, so the page cancels it by ending the Worker.
import { expose, transfer } from 'comlink';
import createSolver from '#solver-api';
import { instantiate } from '../js/binary.js';

const msBetweenReports = 100;

/** @type {import('#solver-api').MainModule} */
let solver;
/** @type {(round: number) => void} */
let report;

const api = {
  /**
   * @param {WebAssembly.Module} binary
   * @param {(round: number) => void} onRound hears how far each solve has got, from round 0 on
   */
  async start(binary, onRound) {
    report = onRound;
    solver = await instantiate(createSolver, binary);
  },

  /** @param {string} rules */
  solve(rules) {
    report(0);
    let reportedAt = performance.now();
    const table = solver.solve(rules, (round) => {
      if (performance.now() - reportedAt < msBetweenReports) return;
      reportedAt = performance.now();
      report(round);
    });
    return transfer(
      table,
      table.map(({ buffer }) => buffer),
    );
  },
};
expose(api);

/** @typedef {typeof api} Api */
