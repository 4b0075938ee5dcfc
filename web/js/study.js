// Loads the lessons when Learn is pressed or a link names one.
import { layout } from './app.js';
import { button, byId, withText } from './dom.js';
import { importPart } from './download-error.js';
import { withKeys } from './link-keys.js';

/**
 * @param {App} app
 * @returns what to print in place of the figure, if anything
 */
export function connectStudy(app) {
  const section = byId('lesson');
  /** @type {ReturnType<typeof import('../learn/learn.js').connectLearning> | undefined} */
  let learning;
  /** @type {Promise<void> | undefined} */
  let loading;
  const isStudying = () => app.status.lesson > 0 || app.status.practice > 0;

  /** @param {Error} error */
  function offerRetry({ message }) {
    const retry = () => ((loading = undefined), load());
    section.replaceChildren(withText('p', message, 'body'), button('Try again', retry));
  }

  const load = () =>
    (loading ??= importPart('the lessons', import('../learn/learn.js'))
      .then(({ connectLearning }) => void (learning = connectLearning(app)))
      .catch(offerRetry));

  app.onStatus(() => {
    // Practice is opened from the foot of the column, and its card is at the top.
    if (section.hidden && isStudying()) byId('column').scrollTop = 0;
    section.hidden = !isStudying();
    document.body.classList.toggle('studying', isStudying());
    if (isStudying()) load();
  });
  byId('learn-button').addEventListener('click', async () => {
    await load();
    if (learning) return learning.open();
    app.act((engine) => engine.openLink(`#${app.status.game}?lesson=1`)); // its card says what went wrong
  });
  byId('practise').addEventListener('click', async () => {
    await load();
    if (learning) return learning.practise();
    app.act((engine) => engine.openLink(withKeys(app.status.link, 'practice=1'))); // as above
  });
  // In a presentation, a clicker reveals the answers and turns the chapters.
  addEventListener(
    'keydown',
    (event) => {
      if (!isStudying() || layout() !== 'presentation' || !event.key.startsWith('Page')) return;
      event.stopPropagation();
      event.preventDefault();
      learning?.goBy(event.key === 'PageUp' ? -1 : 1);
    },
    { capture: true },
  );
  return () => learning?.worksheet();
}
