// Takes the place of web/tester/entry.js in a page that is built with CHIPBOARD_TESTER off.
import { byId } from './dom.js';

export function connectTester() {
  byId('program-button').remove();
  window.chipboard.runProgram = window.chipboard.runCase = async () => {
    throw new Error('This copy of Chipboard was built without Test my program.');
  };
}
