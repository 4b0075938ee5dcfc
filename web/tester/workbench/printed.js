// The boxes below the editor, with what the program printed on the case that is on the board.
import { byId, setText } from '../../js/dom.js';
import { excerptOf } from '../program/excerpt.js';
import { limits } from '../program/limits.js';

/** @type {(id: string, text: string) => void} which leaves the same text alone, and so any selection in it */
function showText(id, text) {
  const shown = text.replace(/\n$/, '');
  if (byId(id).textContent !== shown) byId(id).textContent = shown;
}

/**
 * @param {{stdin?: string | null, stdout?: string | null, stderr?: string | null, ending?: string}} run
 *   with `stdin` only if the board does not show all of it
 */
export function showPrinted({ stdin, stdout, stderr, ending = '' }) {
  byId('printed').hidden = false;
  byId('printed').classList.remove('pending');
  byId('printed-input').hidden = !stdin;
  showText('case-stdin', excerptOf(stdin ?? '', limits.shownCharacters));
  showText('case-stdout', excerptOf(stdout ?? '', limits.shownCharacters));
  showText('case-stderr', stderr ?? ''); // the runner has kept no more than an excerpt
  setText(byId('case-ending'), ending);
}

/** Empties the boxes for another case. They keep their place, so that the editor does not jump. */
export function emptyPrinted() {
  if (byId('printed').hidden) return;
  showPrinted({});
  byId('printed').classList.add('pending');
}

export function hidePrinted() {
  emptyPrinted();
  byId('printed').hidden = true;
}
