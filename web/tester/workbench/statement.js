// Names the problem, and shows its format with a sample.
import { byId, setText } from '../../js/dom.js';
import { loadJudge } from '../judge/connection.js';

/**
 * @param {App} app
 * @param {(id?: string) => void} onId
 */
export async function showStatement(app, onId) {
  const { problem } = app.status;
  // A failed download is named by whatever needs the judge next.
  const statement = await loadJudge().then(
    (judge) => judge.statementOf(problem),
    () => undefined,
  );
  if (problem !== app.status.problem) return;
  onId(statement?.id);
  const name = statement?.name || app.game().title;
  for (const id of ['program-problem', 'check-problem']) setText(byId(id), name);
  byId('statement').hidden = !statement;
  byId('statement').classList.toggle('has-form', byId('format-controls').hasChildNodes());
  byId('packs').hidden = statement?.takesManyCases === false;
  setText(byId('statement-input'), statement?.input ?? '');
  setText(byId('statement-output'), statement?.output ?? '');
  byId('sample-input').textContent = statement?.sampleInput ?? '';
  byId('sample-output').textContent = statement?.sampleOutput ?? '';
}
