// What is made of a source's text, before any runtime.
import { identify } from '../../../web/tester/program/language.js';
import { expect, like, test } from './helpers.mjs';

test('the language is told from the source', () => {
  for (const [id, source] of [
    ['python', 'print(13)'],
    ['python', 'exec(bytes(x))'],
    ['python', '# include the wall; using namespace std\nfor _ in range(int(input())):\n    print(7 // 2)'],
    ['python', '"""\n#include <iostream>\nint main() { cout << 1; }\n"""\nimport sys'],
    ['python', 'import sys\nbegin = 1\nval = 2\nprint(begin)'],
    ['cpp', '#include<bits/stdc++.h>\n#define print(x) x\nint main(){}'],
    ['cpp', '\u00a0#\u00a0include\u00a0<cstdio>\r\nint main() {}'],
    ['cpp', '/* import sys\nprint(1) */\n#include "bits/stdc++.h"'],
    ['cpp', 'using namespace std;\nint main()\n{\n}'],
    ['c', '// cout << x\n#include <stdio.h>\nint main(void) { const x = 1; }'],
    ['c', '#include <stdio.h>\nint main(void) {}\n/* never closed: cout << 1;'],
    ['c', 'main(){puts("13");}'],
    ['java', 'import java.util.*;\npublic class Main { public static void main(String[] a) {} }'],
    ['kotlin', 'import java.util.*\nfun main() {\n  val t = readln().toInt()\n}'],
    ['csharp', 'using System;\nclass P { static void Main() { Console.WriteLine(1); } }'],
    ['go', 'package main\nimport "fmt"\nfunc main() { fmt.Println(1) }'],
    ['rust', 'use std::io;\nfn main() { let mut x = std::cmp::min(1, 2); }'],
    ['javascript', 'const lines = require("fs").readFileSync(0, "utf8");\nconsole.log(lines);'],
    ['javascript', 'var t = readline();\nprint(t);'],
    ['pascal', 'var t: longint;\nbegin\n  readln(t);\nend.'],
    ['ruby', 'gets.to_i.times do\n  puts "Draw"\nend'],
  ])
    expect(identify(source).id, source).toBe(id);
});

test('other languages and huge sources are refused before any download', async ({ run, loaded }) => {
  const requests = [];
  loaded.on('request', (request) => requests.push(request.url()));
  expect(await run('package main\nfunc main() {}')).toMatchObject({
    ending: 'unsupported',
    detail: like(/This looks like Go/),
  });
  expect(await run(`print(1)#${'é'.repeat(500_000)}`)).toMatchObject({
    ending: 'unsupported',
    detail: like(/1 MB/),
  });
  expect(await run(' \n')).toMatchObject({ ending: 'compile-error' });
  expect(requests).toEqual([]);
});
