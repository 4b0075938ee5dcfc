// Real C and C++, through Clang. A build takes a second, so each source tries many things. The expected
// outputs are those of g++ on Linux.
import { expect, like, test } from './helpers.mjs';

test.describe.configure({ mode: 'default' });

const start = '#include <bits/stdc++.h>\nusing namespace std;\n';

test("a contest template's habits", async ({ run }) => {
  const source = `#pragma GCC optimize("O3,unroll-loops")
#pragma GCC target("avx2,popcnt")
${start}#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
#include <immintrin.h>
#include <sys/resource.h>
using namespace __gnu_pbds;
template <class T> using ordered = tree<T, null_type, less<T>, rb_tree_tag, tree_order_statistics_node_update>;
#ifndef ONLINE_JUDGE
#include "debug.h"
#endif
void __print(int x) { cerr << x; }
void __print(long x) { cerr << x; }
void __print(long long x) { cerr << x; }
#define int long long
int memo[5000000];
main() {
  rlimit stack{RLIM_INFINITY, RLIM_INFINITY};
  setrlimit(RLIMIT_STACK, &stack);
  ios::sync_with_stdio(false);
#ifndef ONLINE_JUDGE
  freopen("input.txt", "r", stdin);
#endif
  if (fopen("input.txt", "r")) freopen("input.txt", "r", stdin);
  int n; cin >> n;
  __print(n);
  cin >> memo[(unsigned)n];
  int zeros[n] = {0}, more[n][n]{}; vector<int> lists[2]; lists[1] = {0};
  vector<signed> narrowed{n};
  random_shuffle(narrowed.begin(), narrowed.end());
  gp_hash_table<int, int> table;
  table[n] = 7;
  try { cout << __gcd(n, 18LL) << ' ' << __gcd(-4, 6) << ' ' << __lg(n << 32) << ' '; } catch (...) {}
  cout << __builtin_popcountll(n) << ' ' << zeros[n - 1] + more[1][1] + lists[1].size() << ' ' << table[12] << ' ' << (int)((__int128)n << 70 >> 69);
  cout << ' ' << fixed << setprecision(2) << 1.5L << endl;
  int last = lists[0].size() - 1;
  cout << last << ' ' << ((signed)lists[0].size() - 1 < 0);
  cerr << clock();
}`;
  expect(await run(source, '12')).toMatchObject({
    ending: 'passed',
    output: '6 2 35 2 1 7 24 1.50\n-1 1',
    caveats: [],
  });
});

test('streams read and write as usual', async ({ run }) => {
  const source = `#include <iostream>
#include <iomanip>
#include <cstdio>
using namespace std;
int last;
int main() {
  long long wide; int a, b, c, d; char word[9]; string rest;
  cin >> wide >> a >> hex >> b >> dec;
  scanf("%d", &c);
  cin >> word + 1;
  getline(cin, rest);
  cin >> d;
  cout << wide * wide << ' ' << a << ' ' << hex << b + 1 << dec << ' ' << setw(3) << c << ' ' << word + 1 << rest;
  cout << ' ' << d << ' ' << cin.fail() << ' ';
  cin.clear();
  cin >> last;
  cout << cin.eof() << cin.fail() << ' ' << last;
  printf(" %zu long\\n", sizeof(long));
}`;
  expect(await run(source, ' 1000000000\r\n-5 1f\t7 ab cd\n99999999999 4')).toMatchObject({
    output: '1000000000000000000 -5 20   7 ab cd 2147483647 1 10 4 4 long\n',
  });
});

test('a source may use the names of headers that it leaves out', async ({ run }) => {
  const source =
    '#include <cstdio>\nusing namespace std;\nint count = 3;\nint main() { printf("%d", count); }';
  expect((await run(source)).output).toBe('3');
});

test('what works only by luck is named', async ({ run }) => {
  const { caveats } = await run('#include <stdio.h>\nint main() {\n  printf("%d", 1LL);\n}');
  expect(caveats).toEqual([like(/format on line 3/)]);
});

test('the arguments of calls, constructors and operators are evaluated in the order of GCC', async ({
  run,
}) => {
  const source = `${start}int at;
int next() { return ++at; }
string word() { return to_string(next()); }
#define ALL(v) v.begin(), v.end()
#define TWICE(x) (2 * (x))
constexpr int less1(int n) { return n - 1; }
constexpr int both(int a, int b) { return max(less1(a), less1(b)); }
void show(int a, int b, int c = 0) { cout << a << b << c << ' '; }
template <class T> void pass(T make) { show(make(), make()); }
int main() {
  show(next(), next(), at);
  pair<int, int> made(next(), next()), listed{next(), next()};
  cout << made.first << made.second << listed.first << listed.second << ' ' << word() + word() << ' ';
  at = 0;
  show(TWICE(next()), /* , */ max(next(), next()) - min(next(), 9));
  auto down = [&](auto self, int n) -> int { return n ? make_pair(self(self, n - 1), self(self, n - 1)).second : next(); };
  at = 0;
  pass([] { return next(); });
  vector<int> items(both(2, 4), next());
  int row[both(3, 1)];
  fill(ALL(items), next());
  cout << down(down, 2) << items[2] << size(row);
}`;
  expect(await run(source)).toMatchObject({ ending: 'passed', output: '210 4356 87 8-10 210 542' });
  const hidden = `${start}int at;\nint next() { return ++at; }\n#define PAIR make_pair(next(), next())\nint main() {\n  PAIR;\n}`;
  expect(await run(hidden)).toMatchObject({
    ending: 'unsupported',
    line: 7,
    detail: like(/order.*right to left/),
  });
});

test('each way to fail is told apart, keeps its output, and spoils no later run', async ({ runEach }) => {
  const source = `${start}int runs; volatile int zero;
int down(int n) { return n ? (down(n - 1) ^ zero) * 3 + zero : 0; }
int main() {
  string how; cin >> how; cout << how << ++runs;
  assert(how != "assert");
  if (how == "divide") cout << runs / zero;
  if (how == "stray") cout << *reinterpret_cast<int*>(2000000000 + zero);
  if (how == "at") cout << vector<int>().at(1);
  if (how == "stoi") cout << stoi(how);
  if (how == "status") return 3;
  if (how == "deep") cout << down(10000000);
  if (how == "memory") cout << vector<char>(1000000000 + zero)[zero];
  while (how == "flood") cout << string(9999, 'x');
  cout << endl;
  while (how == "loop") zero = 0;
}`;
  const expected = {
    assert: { ending: 'crash', detail: like(/how != "assert"/), line: 7 },
    divide: { ending: 'crash', errors: like(/divided by zero/), output: 'divide1' },
    stray: { ending: 'crash', detail: like(/memory that is not its own/) },
    at: { ending: 'crash', detail: like(/std::out_of_range/) },
    stoi: { ending: 'crash', detail: like(/std::invalid_argument/) },
    status: { ending: 'crash', detail: like(/status 3/) },
    deep: { ending: 'unsupported', detail: like(/recurses/) },
    memory: { ending: 'memory-limit' },
    flood: { ending: 'endless-output' },
    loop: { ending: 'timeout', output: 'loop1\n' },
    fine: { ending: 'passed', output: 'fine1\n' },
  };
  expect(await runEach(source, Object.keys(expected), 3)).toMatchObject(Object.values(expected));
});

test('a compiler error has its line, also from within a header', async ({ run }) => {
  expect(await run(`${start}int main() {\n  cout << nothing;\n}`)).toMatchObject({
    ending: 'compile-error',
    line: 4,
    detail: "use of undeclared identifier 'nothing'",
  });
  expect(await run(`${start}struct S {};\nint main() {\n  S a, b;\n  a = max(a, b);\n}`)).toMatchObject({
    ending: 'compile-error',
    line: 6,
  });
  expect(await run('#include <stdio.h>\nint mian() {}')).toMatchObject({ ending: 'compile-error' });
  expect(await run('#include <stdio.h>\nint f();\nint main() { f(); }')).toMatchObject({
    ending: 'compile-error',
    detail: like(/undefined symbol: f/),
  });
});

test('what only GCC or a real machine has is unsupported', async ({ run }) => {
  for (const [source, expected] of [
    [
      '#include <bits/extc++.h>\n__gnu_pbds::tree<int, int> set;\nint main() {}',
      { line: 2, detail: like(/__gnu_pbds::tree, which only GCC has/) },
    ],
    [`${start}int main() { bitset<4>()._Find_first(); }`, { line: 3, detail: like(/_Find_first/) }],
    [`${start}int main() { try { throw 1; } catch (int) {} }`, { detail: like(/throws an exception/) }],
  ])
    expect(await run(source)).toMatchObject({ ending: 'unsupported', ...expected });
});

test('C is built as C, and as C++ if it must be', async ({ run, report }) => {
  const c =
    '#include <stdio.h>\nint new;\nmain() { long long n; scanf("%I64d", &n); char *p = malloc(9); gets(p); printf("%I64d%s", n + new, p); }';
  expect(await report(c.replace('\n', '\n#include <stdlib.h>\n'))).toMatchObject({
    stdin: like(/^1\n/),
    stdout: '1',
  });
  expect(
    (
      await run(
        '#include <stdio.h>\nvoid set(int &x) { x = 2; }\nint main() { int x; set(x); printf("%d", x); }',
      )
    ).output,
  ).toBe('2');
  const slip = '#include <stdio.h>\nbool isLevel;\nint main() {\n  int t\n}';
  expect(await run(slip)).toMatchObject({ line: 4, detail: like(/expected ';'/) });
});
