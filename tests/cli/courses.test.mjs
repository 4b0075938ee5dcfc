// What the courses claim, and the sets that they deal, against the command line's answers.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { factsOf } from '../../web/learn/course.js';
import { courses } from '../../web/learn/courses.js';
import { released, run } from './helpers.mjs';

const solve = (game, lines) =>
  run(['solve', game], { input: lines.join('\n'), binary: released })
    .stdout.trim()
    .split('\n')
    .map((line) => line.split(' ').at(-1));

function lineOf(link) {
  const keys = new URLSearchParams(link);
  return ['h', 'w', 'a', 'b', 'l', 'r', 'x', 'at']
    .flatMap((key) => keys.get(key)?.split(',') ?? [])
    .join(' ');
}

/** Every small case, each chapter's own, and in chips every start on the chapters' boards. */
function casesFor(game, course) {
  const lines = run(['gen', game, 'small'], { binary: released }).stdout.trim().split('\n').slice(1);
  for (const line of course.chapters.map(({ link }) => lineOf(link))) {
    lines.push(line);
    const [h, w] = line.split(' ').map(Number);
    if (game !== 'chips' || h * w > 200) continue;
    const cells = Array.from({ length: h * w }, (_, i) => `${Math.floor(i / w) + 1} ${(i % w) + 1}`);
    for (const alice of cells)
      lines.push(...cells.filter((bob) => bob !== alice).map((bob) => `${h} ${w} ${alice} ${bob}`));
  }
  return lines;
}

/** Every start on a chapter's board, from the solver's table, which counts from 0 there. */
function labFacts(course, link) {
  const [header, ...rows] = run(['table', `#lab?${link}`], { binary: released })
    .stdout.trim()
    .split('\n');
  const table = rows.map((row) => row.split(','));
  const numbers = header.split(',').indexOf('winner');
  const explain = (keys) => ({
    answer: table.find(([x, y]) => keys === `a=${Number(x) + 1},${Number(y) + 1}`)[2],
  });
  return table.map((row) => ({
    ...factsOf(course, row.slice(0, numbers).join(' '), row[numbers], { link, explain }),
    grundy: Number(row[numbers + 2]),
  }));
}

function assertClaims({ title, text, task, right, claims }, all) {
  assert.ok(claims.length > 0, title);
  for (const { says, when, holds } of claims) {
    const meant = when ? all.filter(when) : all;
    assert.ok(meant.length > 0, `no case fits: ${says}`);
    assert.ok(`${text} ${task} ${right(meant[0])}`.includes(says), `${title} does not say: ${says}`);
    assert.equal(
      meant.find((facts) => !holds(facts)),
      undefined,
      says,
    );
  }
}

test("every claim of the Lab's course holds on its chapter's board", () => {
  const course = courses.get('lab');
  for (const chapter of course.chapters) assertClaims(chapter, labFacts(course, chapter.link));
});

for (const [game, course] of [...courses].filter(([id]) => id !== 'lab')) {
  test(`every claim of the ${game} course holds, and so does each prediction that it accepts`, () => {
    const lines = casesFor(game, course);
    const answers = solve(game, lines);
    const all = lines.map((line, i) => factsOf(course, line, answers[i], { link: '' }));
    for (const chapter of course.chapters) {
      const { title, goal, link, solution, code } = chapter;
      assertClaims(chapter, all);
      if (!goal) assert.deepEqual(solve(game, [lineOf(link)]), [solution], title);
      if (!code) continue;
      const program = `import sys\n${code}\nfor line in sys.stdin: print(solve(*map(int, line.split())))`;
      const printed = execFileSync('python3', ['-c', program], { input: lines.join('\n'), encoding: 'utf8' });
      assert.ok(printed === `${answers.join('\n')}\n`, `the code of ${title} is wrong`);
    }
  });
}
