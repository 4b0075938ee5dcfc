// Replays of real Python, C and C++. The expected steps follow from reading each source.
import { expect, like, test } from './helpers.mjs';
import { cpp, python } from './solutions.mjs';

test.describe.configure({ mode: 'default' });

/** Runs in the page. */
async function replayIn({ source, input }) {
  const program = await window.build(source);
  const { ending, output } = await program.run({ input, seconds: 30 });
  const replay = await program.replay(
    { input, seconds: 30 },
    { output, hasEndedNormally: ending === 'passed' },
  );
  program.stop();
  return { ...replay, ending };
}
const replay = (page, source, input = '') => page.evaluate(replayIn, { source, input });

/** A step a line, indented by its depth: "4 i=0 held". */
const told = ({ steps }) =>
  steps.map(({ line, depth, values, held, returned, stdout, stderr }) =>
    [
      ' '.repeat(depth) + line,
      ...Object.entries(values).map(([name, text]) => `${name}=${text}`),
      held === undefined ? '' : held ? 'held' : 'failed',
      returned && `returned ${returned}`,
      stdout && `printed ${stdout.trim()}`,
      stderr && `logged ${stderr.trim()}`,
    ]
      .filter(Boolean)
      .join(' '),
  );
const valuesOf = ({ steps }) => Object.assign({}, ...steps.map((step) => step.values));

test('Python goes through loops and calls', async ({ loaded }) => {
  const source = `import sys
def half(n):
    if n % 2: return -1
    return n // 2
items = [int(word) for word in input().split()]
for i in range(2):
    items[i] = half(
        items[i])
while items: items.pop()
if items:
    print("left")
else:
    print("none", file=sys.stderr)
print(i)
`;
  const result = await replay(loaded, source, '6 3');
  expect(told(result)).toEqual([
    ...['1', '2', '5 items=[6, 3]'],
    ...['6 i=0', '7', ' 2 n=6', ' 3 failed', ' 4 returned 3', '7 items[i]=3 items=[3, 3]'],
    ...['6 i=1', '7', ' 2 n=3', ' 3 held returned -1', '7 items[i]=-1 items=[3, -1]'],
    ...['6', '9 items=[3] held', '9 items=[] held', '10 failed', '13 logged none', '14 printed 1'],
  ]);
  expect(result).toMatchObject({ skipped: [11], note: null });
});

test("Python's values are text, and a crash ends the steps", async ({ loaded }) => {
  const source = `from collections import defaultdict
class Loud:
    def __repr__(self): print("repr"); return "loud"
n, ok, text, pair, many = 2**70, True, "<b>" * 20, (1, "a"), list(range(100))
seen = defaultdict(int); own = Loud()
seen[3] += 1
n = n // 0
print(n)
`;
  const result = await replay(loaded, source);
  expect(valuesOf(result)).toEqual({
    ...{ n: '1180591620717411303424', ok: 'True', text: `'${'<b>'.repeat(13)}<'…`, pair: "(1, 'a')" },
    ...{ many: '[0, 1, 2, 3, 4, 5, 6, 7, …]', seen: '{3: 1}', 'seen[3]': '1' },
  });
  expect(told(result).at(-1)).toBe('7');
  expect(result).toMatchObject({ ending: 'crash', skipped: [8] });
});

test('C++ goes through contest macros, templates and lambdas', async ({ loaded }) => {
  const source = `#include <bits/stdc++.h>
using namespace std;
#define int long long
#define rep(i, n) for (int i = 0; i < (n); i++)
template <class T> void raise(T& a, T b) { if (a < b) a = b; }
constexpr int twice(int x) { return 2 * x; }
static_assert(twice(2) == 4);
signed main() {
  ios::sync_with_stdio(false);
  int y1; cin >> y1;
  vector<int> v(2);
  rep(i, 2)
    v[i] = y1 << i;
  auto last = [&] { return v.size(); };
  raise(y1, twice(last()));
  raise(v[0], v[1]);
  if (y1 < 0)
    cout << "no";
  else for (auto x : v) cout << x << "\\n";
  cerr << "done";
}`;
  const result = await replay(loaded, source, '5000000000');
  expect(told(result)).toEqual([
    ...['8', '9', '10', '10 y1=5000000000', '11 v=[0, 0]'],
    ...['12 i=0 held', '13 v[i]=5000000000', '12 i=1 held', '13 v[i]=10000000000', '12 i=2 failed'],
    ...['14', '15', ' 14', ' 14 returned 2', ' 6 x=2', ' 6 returned 4', ' 5 a=5000000000 b=4', ' 5 failed'],
    ...['16', ' 5 a=5000000000 b=10000000000', ' 5 held', ' 5 a=10000000000', '16 v[0]=10000000000'],
    ...['17 failed', '19', '19 x=10000000000', '19 printed 10000000000'],
    ...['19 x=10000000000', '19 printed 10000000000', '20 logged done'],
  ]);
  expect(result).toMatchObject({ skipped: [18], note: null });
});

test("C++'s values and rarer statements", async ({ loaded }) => {
  const source = `#include <bits/stdc++.h>
using namespace std;
struct Bits { unsigned flag : 1; int own; };
int next() { int x; cin >> x; return x; }
int main() {
  pair<int, int> p(next(), next());
  auto [first, second] = p;
  string s = "a\\"b"; char c = s[0]; bool ok = c == 'a'; double d = 1.5; int many[20] = {7};
  vector<bool> seen(2); seen[1] = true;
  map<int, string> m; m.emplace(2, "b");
  int n = 2, vla[n]; vla[1] = 4;
  Bits bits; bits.flag = 1; bits.own = -3;
  switch (n) { case 2: n = 7; [[fallthrough]]; case 3: break; default: n = 0; }
  do n--; while (n > 5);
  for (;;) break;
  assert(n == 5);
  if (int z = n; z > 1) goto end;
  n = 1;
end:
  printf("%d\\n", first);
}`;
  const result = await replay(loaded, source, '1 2');
  expect(valuesOf(result)).toEqual({
    // GCC evaluates the last argument first.
    ...{ x: '2', p: '(2, 1)', first: '2', second: '1' },
    ...{ s: '"a"b"', c: "'a'", ok: 'true', d: '1.5', many: '[7, 0, 0, 0, 0, 0, 0, 0, …]' },
    ...{ seen: '[false, true]', m: '[(2, "b")]', n: '5', 'vla[1]': '4', 'bits.own': '-3', z: '5' },
  });
  expect(result.skipped).toEqual([18]);
});

test('C has its values too, up to its undefined behaviour', async ({ loaded }) => {
  const source = `#include <stdio.h>
#define rep(i, n) for (int i = 0; i < (n); i++)
typedef long long ll;
ll sums[2];
const char* name(int k) { return k ? "Bob" : "Draw"; }
int main(void) {
  ll big; char word[9];
  scanf("%lld %s", &big, word);
  register unsigned u = -1; int m[2][2] = {{1, 2}, {3, -4}};
  puts(name(0));
  rep(i, 3) sums[i] += big;
  return 0;
}`;
  const result = await replay(loaded, source, '-5000000000 abc');
  expect(told(result).slice(3)).toEqual([
    ...['8 big=-5000000000 word="abc"', '9 u=4294967295', '9 m=[[1, 2], [3, -4]]'],
    ...['10', ' 5 k=0', ' 5 returned "Draw"', '10 printed Draw'],
    ...['11 i=0 held', '11 sums[i]=-5000000000', '11 i=1 held', '11 sums[i]=-5000000000', '11 i=2 held'],
    like(/^11( logged|$)/),
  ]);
  expect(result.skipped).toEqual([12]);
});

test('a table that is filled first leaves room for the steps that answer the case', async ({ loaded }) => {
  const sources = {
    python: `def fill(n):
    table = [0] * n
    for i in range(1, n):
        table[i] = table[i - 1] + 2
    return table
table = fill(300000)
k = int(input())
if k < 0:
    k = 0
print(table[k])
`,
    c: `#include <stdio.h>
int table[300000];
int main(void) {
  for (int i = 1; i < 300000; i++)
    table[i] = table[i - 1] + 2;
  int k;
  scanf("%d", &k);
  if (k < 0)
    k = 0;
  printf("%d\\n", table[k]);
}`,
  };
  for (const source of Object.values(sources)) {
    const result = await replay(loaded, source, '21');
    expect(result.steps.length).toBeLessThanOrEqual(5000);
    expect(told(result).slice(-3)).toEqual(['7 k=21', '8 failed', '10 printed 42']);
    expect(result).toMatchObject({ skipped: [9], note: like(/long loop/) });
  }
});

test('so does a long recursion, whose result is shown', async ({ loaded }) => {
  const sources = [
    'def f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2)\n\nx = f(22)\nprint(x)\n',
    '#include <stdio.h>\nint f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); }\nint main(void) {\n  int x = f(22);\n  printf("%d", x);\n}',
  ];
  for (const source of sources)
    expect(told(await replay(loaded, source)).slice(-2)).toEqual(['4 x=17711', '5 printed 17711']);
});

/** Each change that the steps claim: "5 n 1 2". */
const changesOf = ({ steps }) =>
  steps.flatMap(({ line, values, before = {} }) =>
    Object.keys(before).map((name) => `${line} ${name} ${before[name]} ${values[name]}`),
  );

test('a change starts from the value of that very variable', async ({ loaded }) => {
  const source = `#include <bits/stdc++.h>
using namespace std;
int main() {
  int n = 1;
  { int n = 50; }
  n += 1;
  int& same = n;
  same = 7;
  n *= 2;
  for (int i : {3, 4}) {
    int fresh;
    fresh = i;
  }
}`;
  expect(changesOf(await replay(loaded, source))).toEqual(['6 n 1 2', '8 same 2 7', '9 n 7 14']);
  const script =
    'n = 1\ndef own():\n    n = 50\ndef shared():\n    global n\n    n = 7\nown()\nshared()\nn *= 2\n';
  expect(changesOf(await replay(loaded, script))).toEqual(['6 n 1 7', '9 n 7 14']);
});

test('an item is the one that was assigned, though the line then moves its index', async ({ loaded }) => {
  const script = 'a, i = [0, 0, 0], 0\na[i], i = 5, 1\ni, a[i] = 2, 6\n';
  const c = 'int a[3], i;\nint main(void) {\n  a[i] = 5, i = 1;\n  i = 2, a[i] = 6;\n}';
  for (const source of [script, c]) {
    const { steps } = await replay(loaded, source);
    expect(steps.flatMap(({ values }) => values['a[i]'] ?? [])).toEqual(['5', '6']);
  }
});

test('a traced run that differs, or cannot be built, gives no replay and keeps the prints', async ({
  report,
}) => {
  const differs = await report(
    'import sys\nprint("why", file=sys.stderr)\nprint("Bob" if sys.gettrace() else "Draw")\n',
  );
  expect(differs).toMatchObject({
    trace: null,
    traceNote: like(/did not do what/),
    stdout: 'Draw\n',
    stderr: 'why\n',
  });
  const unbuilt = await report(`#include <stdio.h>\nint __text;\nint main() { puts("Draw"); }`);
  expect(unbuilt).toMatchObject({
    verdict: 'wrong-answer',
    trace: null,
    traceNote: like(/could not be built/),
    stdout: 'Draw\n',
  });
});

for (const [name, solution] of Object.entries({ python, cpp })) {
  test(`${name}: the failure is replayed, and then any other case`, async ({ report, loaded }) => {
    const { trace, traceNote } = await report(solution(true));
    expect(traceNote).toBeNull();
    expect(valuesOf({ steps: trace })).toMatchObject({ h: '3', gap: '2', right: like(/^false$/i) });

    const runCase = (text) => loaded.evaluate((each) => chipboard.runCase(each), text);
    const [own, other] = await Promise.all([runCase('6 5 2 2 5 3'), runCase('3,1,1,1,3,1')]);
    expect(own).toMatchObject({
      ...{ verdict: 'passed', expected: 'Alice', given: 'Alice' },
      ...{ stdin: '1\n6 5 2 2 5 3\n', stdout: 'Alice\n', stderr: '' },
    });
    expect(valuesOf({ steps: own.trace })).toMatchObject({ gap: '3' });
    expect(other).toMatchObject({
      verdict: 'wrong-answer',
      input: '3 1 1 1 3 1',
      expected: 'Bob',
      given: 'Draw',
    });
    await expect(runCase('6 5 2 2 2 2')).rejects.toThrow(/cell/);
  });
}

test('a failure shows while it is being shrunk', async ({ loaded }) => {
  const seen = await loaded.evaluate(
    async (source) => {
      const texts = [];
      await chipboard.runProgram('');
      const results = document.querySelector('#result');
      const observer = new MutationObserver(() => texts.push(results.textContent));
      observer.observe(results, { subtree: true, childList: true });
      const { failure, hint } = await chipboard.runProgram(source);
      observer.disconnect();
      return { first: texts.find((text) => text.includes('Wrong')), last: texts.at(-1), failure, hint };
    },
    python(false).replace('gap > 0', '0 < gap < 777'),
  );
  expect(seen.first).toContain('being shrunk');
  expect(seen.last).toContain(seen.hint);
  expect(seen.last).not.toContain('being shrunk');
  expect(seen.failure.input).toBe('778 1 1 1 778 1');
});
