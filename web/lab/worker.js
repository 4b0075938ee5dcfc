// The Lab's solver, in a Worker. Solving cannot be interrupted, so the page cancels it by ending the Worker.
import { expose, transfer } from 'comlink';
import createSolver from '#solver-api';
import { instantiate } from '../js/binary.js';

/** @type {import('#solver-api').MainModule} */
let solver;
/** @type {(progress: string) => void} */
let report;

const api = {
  /**
   * @param {WebAssembly.Module} binary
   * @param {(progress: string) => void} onProgress hears how far each job has got, at first with no words
   */
  async start(binary, onProgress) {
    report = onProgress;
    solver = await instantiate(createSolver, binary);
  },

  /** @param {string} request */
  solve(request) {
    report('');
    const reply = solver.solve(request, (progress) => void report(progress));
    return transfer(
      reply,
      reply.table.map(({ buffer }) => buffer),
    );
  },

  /** @param {string} request */
  findFormulas: (request) => solver.findFormulas(request),

  /** @type {import('#solver-api').MainModule['writePrograms']} */
  writePrograms: (request, formulas) => solver.writePrograms(request, formulas),
};
expose(api);

/** @typedef {typeof api} Api */
