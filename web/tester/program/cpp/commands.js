// The compiler's and the linker's arguments. Clang's driver is passed by, which saves a start of Clang.
import policy from '../../../../core/tester/harness/build_policy.json' with { type: 'json' };

/** @type {(text: string, prefix?: string) => string[]} the words of the text, each with the prefix */
const words = (text, prefix = '') => text.split(/\s+/).map((word) => prefix + word);

/** The standard under which the site's precompiled header is built. */
export const precompiledStandard = 'c++23';

const libraries = '/usr/lib/wasm32-wasip1';
const forBoth = [
  ...words('-triple wasm32-unknown-wasip1 -O1 -disable-free -disable-llvm-verifier -discard-value-names'),
  ...words('-fvisibility=hidden -fgnuc-version=4.2.1 -resource-dir /usr -ferror-limit 20'),
  ...words('_WASI_EMULATED_PROCESS_CLOCKS _WASI_EMULATED_SIGNAL', '-D'),
];

const policyFlags = policy.rules.flatMap(({ page }) => (page ? words(page) : []));

/** @param {string} folders */
const searching = (folders) =>
  words(`${folders} /usr/include /usr/include/wasm32-wasip1`).flatMap((each) => ['-internal-isystem', each]);

const forC = [...forBoth, ...searching('/include')];
const forCpp = [
  ...forBoth,
  ...words('-mconstructor-aliases -fskip-odr-check-in-gmf'),
  // The library cannot unwind. So `try` and `throw` compile, and a throw ends the run.
  ...words('-fexceptions -fcxx-exceptions -fignore-exceptions'),
  // GCC's library still has these.
  ...words('RANDOM_SHUFFLE UNARY_BINARY_FUNCTION BINDERS', '-D_LIBCPP_ENABLE_CXX17_REMOVED_'),
  ...words('NEGATORS TYPE_TRAITS', '-D_LIBCPP_ENABLE_CXX20_REMOVED_'),
  ...searching('/include /usr/include/wasm32-wasip1/c++/v1 /usr/include/c++/v1'),
];

/** @param {string} standard such as gnu17 or c++23 */
export const isCpp = (standard) => standard.includes('++');

/** @type {(standard: string, precompiled?: string) => string[]} */
const clang = (standard, precompiled) => [
  ...['clang', '-cc1', ...(isCpp(standard) ? forCpp : forC), ...policyFlags, `-std=${standard}`],
  ...(precompiled ? ['-include-pch', precompiled, '-fno-validate-pch'] : []),
];

/** @type {(standard: string, header: string, precompiled?: string) => string[]} */
export const precompile = (standard, header, precompiled) => [
  ...clang(standard, precompiled),
  ...words('-emit-pch -fpch-instantiate-templates -fno-pch-timestamp'),
  ...['-x', isCpp(standard) ? 'c++-header' : 'c-header', header],
];

/** @type {(...action: string[]) => (standard: string, file: string, precompiled: string) => string[]} */
const onSource =
  (...action) =>
  (standard, file, precompiled) => [
    ...clang(standard, precompiled),
    ...[...action, '-x', isCpp(standard) ? 'c++' : 'c', file],
  ];
export const compile = onSource('-emit-obj');
export const compileTraced = onSource('-emit-obj', '-include', 'trace.h', '-w');
/** @type {(standard: string, file: string) => string[]} `register` goes, since tracing takes addresses */
export const preprocess = (standard, file) =>
  onSource('-E', '-imacros', 'judge.h', '-Dregister=')(standard, file, '');
/** The tree leaves out what the precompiled header holds. */
export const dumpTree = onSource('-ast-dump=json');

export const compileStreams = ['clang', '-cc1', ...forCpp, ...words('-std=c++20 -O2 -emit-obj streams.cpp')];
export const compileChecks = ['clang', '-cc1', ...forC, ...words('-emit-obj checks.c')];

/** wasi-worker.js provides these. */
export const exceptionFunctions = words(
  'allocate_exception free_exception init_primary_exception throw rethrow',
  '__cxa_',
);

// streams.cpp takes the place of these: reading and writing whole numbers, and sync_with_stdio.
const wrapped = [
  ...words('i j x y', '--wrap=_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER'),
  ...words('i j x y', '--wrap=_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsE'),
  '--wrap=_ZNSt3__28ios_base15sync_with_stdioEb',
];

/** @type {(standard: string, memory: ProgramMemory) => string[]} */
export const link = (standard, { stackBytes, mostBytes }) => [
  ...words(`wasm-ld -o program.wasm -L${libraries} ${libraries}/crt1-command.o program.o checks.o`),
  ...(isCpp(standard) ? ['streams.o', ...wrapped, '-lc++', '-lc++abi'] : []),
  ...words('c-printscan-long-double wasi-emulated-process-clocks wasi-emulated-signal c', '-l'),
  '/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a',
  // With the stack lowest, running off it traps, and does not overwrite the globals.
  ...words(`--stack-first -z stack-size=${stackBytes} --max-memory=${stackBytes + mostBytes}`),
  ...words('--allow-undefined-file=imports.txt --export=fflush --export=malloc --strip-all'),
];
