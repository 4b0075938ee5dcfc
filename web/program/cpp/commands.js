// The compiler's and the linker's arguments. Clang's driver is passed by, which saves a start of Clang.
import { limits } from '../limits.js';

/** @type {(text: string, prefix?: string) => string[]} the words of the text, each with the prefix */
const words = (text, prefix = '') => text.split(/\s+/).map((word) => prefix + word);

const libraries = '/usr/lib/wasm32-wasip1';
const forBoth = [
  ...words('-triple wasm32-unknown-wasip1 -O1 -disable-free -disable-llvm-verifier -discard-value-names'),
  ...words('-fvisibility=hidden -fgnuc-version=4.2.1 -resource-dir /usr -ferror-limit 20'),
  ...words('ONLINE_JUDGE _WASI_EMULATED_PROCESS_CLOCKS _WASI_EMULATED_SIGNAL', '-D'),
  // GCC lets these pass with a warning.
  ...words('c++11-narrowing register reserved-user-defined-literal implicit-function-declaration', '-Wno-'),
  ...words('implicit-int int-conversion incompatible-pointer-types return-mismatch', '-Wno-'),
  ...words('incompatible-function-pointer-types missing-template-arg-list-after-template-kw', '-Wno-'),
];

/** @param {string} folders */
const searching = (folders) =>
  words(`${folders} /usr/include /usr/include/wasm32-wasip1`).flatMap((each) => ['-internal-isystem', each]);

const forC = [...forBoth, '-std=gnu17', ...searching('/include')];
const forCpp = [
  ...forBoth,
  ...words('-std=gnu++20 -mconstructor-aliases -fskip-odr-check-in-gmf'),
  // The library cannot unwind. So `try` and `throw` compile, and a throw ends the run.
  ...words('-fexceptions -fcxx-exceptions -fignore-exceptions'),
  // GCC's library still has these.
  ...words('RANDOM_SHUFFLE UNARY_BINARY_FUNCTION BINDERS', '-D_LIBCPP_ENABLE_CXX17_REMOVED_'),
  ...words('NEGATORS TYPE_TRAITS', '-D_LIBCPP_ENABLE_CXX20_REMOVED_'),
  ...searching('/include /usr/include/wasm32-wasip1/c++/v1 /usr/include/c++/v1'),
];

export const precompile = [
  ...['clang++', '-cc1', ...forCpp],
  ...words('-emit-pch -fpch-instantiate-templates -fno-pch-timestamp -x c++-header /include/precompiled.h'),
];
export const compileStreams = ['clang++', '-cc1', ...forCpp, '-O2', '-emit-obj', 'streams.cpp'];

const dialects = {
  c: [...forC, '-x', 'c'],
  cpp: [...forCpp, ...words('-include gnu.h -x c++')],
  precompiled: [...forCpp, ...words('-include-pch precompiled.pch -fno-validate-pch -x c++')],
};

/** @typedef {keyof typeof dialects} Dialect */

/** @type {(dialect: Dialect, file: string, headers: string[]) => string[]} */
export const compile = (dialect, file, headers) => [
  ...['clang', '-cc1', '-emit-obj', ...dialects[dialect]],
  ...headers.flatMap((header) => ['-include', header]),
  file,
];

/** wasi-worker.js provides these. */
export const exceptionFunctions = words(
  'allocate_exception free_exception init_primary_exception throw rethrow',
  '__cxa_',
);

const wrapped = [
  ...words('i j x y', '--wrap=_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER'),
  ...words('i j x y', '--wrap=_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsE'),
];

/** @param {Dialect} dialect */
export const link = (dialect) => [
  ...words(`wasm-ld -o program.wasm -L${libraries} ${libraries}/crt1-command.o program.o`),
  ...(dialect === 'c' ? [] : ['streams.o', ...wrapped, '-lc++', '-lc++abi']),
  ...words('c-printscan-long-double wasi-emulated-process-clocks wasi-emulated-signal c', '-l'),
  '/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a',
  // With the stack lowest, running off it traps, and does not overwrite the globals.
  ...words(`--stack-first -z stack-size=${256 * 2 ** 20}`),
  `--max-memory=${(256 + limits.memoryMegabytes) * 2 ** 20}`,
  ...words('--allow-undefined-file=imports.txt --export=fflush --export=malloc --strip-all'),
];
