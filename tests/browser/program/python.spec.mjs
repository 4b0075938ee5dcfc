// Real Python, in Pyodide.
import { createServer } from 'node:http';
import { expect, like, test } from './helpers.mjs';

test.describe.configure({ mode: 'default' });

const habits = {
  input: 'input()\nprint(sum(map(int, input().split())))',
  readline:
    'import sys\ninput = sys.stdin.readline\ninput()\nsys.stdout.write(f"{sum(map(int, input().split()))}\\n")',
  buffers:
    'import sys\nsys.stdout.buffer.write(b"%d\\n" % sum(map(int, sys.stdin.buffer.read().split()[1:])))',
  descriptors: '_, line = open(0)\nout = open(1, "w")\nprint(sum(map(int, line.split())), file=out)',
  'paths of /dev':
    'print(sum(map(int, open("/dev/stdin").read().split()[1:])), file=open("/dev/stdout", "w"))',
  'os.read, and a flush at exit': `import atexit, io, os, sys
data = os.read(0, os.fstat(0).st_size).split()
sys.stdout = buffer = io.StringIO()
atexit.register(lambda: os.write(1, buffer.getvalue().encode()))
print(int(data[1]) + int(data[2]))`,
  'its own stdout, flushed by the interpreter': `import os, sys
class Output:
    text = ""
    def write(self, text): self.text += text
    def flush(self): os.write(1, self.text.encode()); self.text = ""
sys.stdout = Output()
input()
print(sum(map(int, input().split())))`,
  'exit()': 'input()\nprint(sum(map(int, input().split())))\nexit()\nprint("no")',
  'os._exit': 'import os\ninput()\nprint(sum(map(int, input().split())), flush=True)\nos._exit(0)',
  'a thread for its stack': `import resource, sys, threading
sys.setrecursionlimit(10**6)
resource.setrlimit(resource.RLIMIT_STACK, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
threading.stack_size(1 << 28)
def down(depth): return down(depth - 1) if depth else sum(map(int, input().split()))
def main(): input(); print(down(100000))
if __name__ == "__main__":
    thread = threading.Thread(target=main)
    thread.start()
    thread.join()`,
  'a file only if it is there, and stderr': `import os, sys
if os.path.exists("input.txt"): sys.stdin = open("input.txt")
print("debug", input(), file=sys.stderr)
print(min(sys.maxsize, sum(map(int, input().split()))))`,
};
for (const [name, source] of Object.entries(habits)) {
  test(`Python with ${name}`, async ({ runEach }) => {
    expect(await runEach(source, ['1\n2 3\n', '1\n4000000000 5\n'])).toMatchObject([
      { ending: 'passed', output: '5\n' },
      { ending: 'passed', output: '4000000005\n' },
    ]);
  });
}

test('a run leaves nothing to the next', async ({ runEach }) => {
  const source = `import builtins, os, sys
print(hasattr(builtins, "left"), "left" in globals(), os.path.exists("left"), sys.getrecursionlimit())
left = builtins.left = open("left", "w")
sys.setrecursionlimit(5000)
sys.stdout.close()`;
  for (const { output } of await runEach(source, ['', ''])) expect(output).toBe('False False False 1000\n');
});

test('errors have their line, and the output before them is kept', async ({ run }) => {
  const crash = await run('def f(x):\n    return 1 // x\nprint("Alice")\nf(0)');
  expect(crash).toMatchObject({ ending: 'crash', line: 2, output: 'Alice\n' });
  expect(crash.detail).toMatch(/^ZeroDivisionError/);
  expect(crash.errors).toMatch(/line 4[^]*return 1 \/\/ x/);
  expect(crash.errors).not.toContain('harness');
  expect(await run('x = 1\ninput()')).toMatchObject({ ending: 'crash', line: 2, detail: like(/^EOFError/) });
  expect(await run('def f(): f()\nf()')).toMatchObject({ ending: 'crash', detail: like(/^RecursionError/) });
  expect(await run('import sys\nsys.exit(3)')).toMatchObject({ ending: 'crash', detail: like(/status 3/) });
  expect(await run('import sys\n\nprint(1 +)')).toMatchObject({ ending: 'compile-error', line: 3 });
});

test('only indentation that is all gone is called lost', async ({ report }) => {
  expect((await report('if 1:\n  if 2:\n  print(1)')).detail).toMatch(/^IndentationError/);
});

test("the browser's limits are not the program's fault", async ({ run }) => {
  for (const [source, cause] of [
    [
      'import sys, functools\nsys.setrecursionlimit(10**7)\n@functools.cache\ndef f(n): return n and f(n - 1)\nf(10**6)',
      'recurses deeper',
    ],
    ['import numpy', 'without numpy'],
    ['print "Alice"', 'Python 2'],
    ['print(len(range(10**10)))', '32 bits'],
  ]) {
    const { ending, detail, output } = await run(source);
    expect(output).toBe('');
    expect(ending, detail).toBe('unsupported');
    expect(detail).toContain(cause);
  }
});

test('the page draws through a loop, a flood and a lack of memory, and the next run works', async ({
  runEach,
  loaded,
}) => {
  const source = `word = input()
print(word, flush=True)
kept = []
while word != "fine":
    if word == "flood": print("x" * 9999)
    if word == "memory": kept.append(bytearray(10**8))`;
  await loaded.evaluate(() => ((window.ticks = 0), (window.ticker = setInterval(() => window.ticks++, 20))));
  expect(await runEach(source, ['loop'], 1)).toMatchObject([{ ending: 'timeout', output: 'loop\n' }]);
  expect(await loaded.evaluate(() => (clearInterval(window.ticker), window.ticks))).toBeGreaterThan(5);
  const results = await runEach(source, ['flood', 'memory', 'fine']);
  expect(results.map(({ ending }) => ending)).toEqual(['endless-output', 'memory-limit', 'passed']);
  expect(results[1]).toMatchObject({ output: 'memory\n' });
  expect(results[2].megabytes).toBeLessThan(50);
});

test('stop() ends a run at once', async ({ loaded, run }) => {
  const names = await loaded.evaluate(async () => {
    const program = await window.build('while True: pass');
    const runs = [1000, 10].map((seconds) => program.run({ input: '', seconds }));
    setTimeout(program.stop, 200);
    return Promise.all(runs.map((result) => result.catch(({ name }) => name)));
  });
  expect(names).toEqual(['AbortError', 'AbortError']);
  expect((await run('print(1)')).output).toBe('1\n');
});

test('a program reaches no other host', async ({ run, loaded }) => {
  const paths = [];
  const server = createServer((request, response) => (paths.push(request.url), response.end()));
  server.on('upgrade', (request, socket) => (paths.push('socket'), socket.destroy()));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  const url = `http://127.0.0.1:${port}`;
  try {
    const { output } = await run(`import socket, time, urllib.request
def by_socket(): socket.socket().connect(("127.0.0.1", ${port}))
def by_urllib(): urllib.request.urlopen("${url}/urllib", timeout=1)
def by_js(): import js; js.fetch("${url}/fetch")
def by_eval(): import pyodide.code; pyodide.code.run_js("import('${url}/import')")
for way in by_socket, by_urllib, by_js, by_eval:
    try: way()
    except Exception: pass
    print(way.__name__)`);
    expect(output).toBe('by_socket\nby_urllib\nby_js\nby_eval\n');
    // The policy holds even for a Worker that is all JavaScript.
    const answer = await loaded.evaluate((address) => {
      const realm = document.querySelector('iframe').contentWindow;
      const script = `fetch('${address}/worker', {mode: 'no-cors'}).then(() => 'sent', () => 'refused').then(postMessage)`;
      const worker = new realm.Worker(realm.URL.createObjectURL(new realm.Blob([script])));
      return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
    }, url);
    expect(answer).toBe('refused');
    await loaded.evaluate((address) => fetch(`${address}/page`, { mode: 'no-cors' }), url);
    expect(paths).toEqual(['/page']);
  } finally {
    server.close().closeAllConnections();
  }
});
