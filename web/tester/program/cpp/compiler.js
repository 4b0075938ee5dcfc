// Takes one source through Clang: its headers, its tree, its object and the link.
import MagicString from 'magic-string';
import { instrument } from '../trace/instrument.js';
import { fromPreprocessed, withIncludesKept } from '../trace/macros.js';
import { putInGccOrder } from './argument-order.js';
import { clangOutput } from './clang.js';
import * as commands from './commands.js';
import { checkSubscripts } from './subscripts.js';
import { asBytes, fromBytes } from './syntax-tree.js';

/**
 * @typedef {object} CompileRequest
 * @property {string} source
 * @property {string} file its name
 * @property {string} standard
 * @property {string[]} headers all that it includes or needs
 * @property {string[]} insertions that the judge's dialect has made, which a trace's names leave out
 * @property {boolean} usesSiteHeader whether the site's precompiled header goes before it
 * @property {Uint8Array} [siteHeader] that header, the first time
 * @property {ProgramMemory} memory
 * @property {boolean} [isTraced] whether the program is to record its steps
 */

/**
 * @typedef {object} Compiled
 * @property {string} log
 * @property {Uint8Array<ArrayBuffer>} [binary]
 * @property {string} [breakdown] why Clang itself failed
 * @property {number} [unorderedLine] of a call whose arguments could not be put in GCC's order
 * @property {ReturnType<typeof instrument>} [traced]
 */

const longestLog = 100_000;

/** @param {{include: Record<string, any>, streams: Uint8Array, checks: Uint8Array}} parts */
export async function createCompiler({ include, streams, checks }) {
  const { runLLVM, Exit } = await import('@yowasp/clang');
  await runLLVM(undefined, {}, { fetchProgress() {} }); // only unpacks the headers
  /** @type {Uint8Array} */
  let site = new Uint8Array();
  let log = '';
  const decoder = new TextDecoder();
  /** @param {Uint8Array | null} bytes */
  function record(bytes) {
    if (bytes && log.length < longestLog) log += decoder.decode(bytes, { stream: true });
  }
  const options = { stdout: record, stderr: record, decodeASCII: false };

  /** @param {string} header */
  const isSmallOrInSiteHeader = (header) =>
    /\.h$|^ext\/|^cassert$/.test(header) || include['precompiled.h'].includes(`<${header}>`);

  /**
   * Every large header is precompiled, since the source's tree would otherwise hold all of it.
   * @param {CompileRequest} request
   * @returns {Promise<Record<string, Uint8Array | string>>} files by name; the last one stands for them all
   */
  async function precompileHeaders({ standard, headers, usesSiteHeader }) {
    const base = usesSiteHeader ? { 'site.pch': site } : undefined;
    if (base && headers.every(isSmallOrInSiteHeader)) return base;
    const lines = ['prelude.h', ...headers].map(
      (name) => `#if __has_include(<${name}>)\n#include <${name}>\n#endif\n`,
    );
    const command = commands.precompile(standard, 'own.h', base && 'site.pch');
    const files = { ...base, 'own.h': lines.join('') };
    return { ...files, 'own.pch': await clangOutput(command, { include, ...files }, options) };
  }

  /** @param {CompileRequest} request */
  async function withMacrosExpanded({ file, standard, source }) {
    const files = { include, [file]: withIncludesKept(source) };
    const output = await clangOutput(commands.preprocess(standard, file), files, options);
    return fromPreprocessed(new TextDecoder().decode(output), file);
  }

  /** @type {(request: CompileRequest) => Promise<Omit<Compiled, 'log'>>} throws an Exit for an error */
  async function build(request) {
    const { file, standard } = request;
    const precompiled = await precompileHeaders(request);
    const last = Object.keys(precompiled).at(-1) ?? '';
    /** @type {(command: typeof commands.compile, source: string) => Promise<Uint8Array>} */
    const clang = (command, source) =>
      clangOutput(command(standard, file, last), { include, ...precompiled, [file]: source }, options);

    const text = request.isTraced ? await withMacrosExpanded(request) : request.source;
    const tree = JSON.parse(new TextDecoder().decode(await clang(commands.dumpTree, text)));
    // These edits need the tree, so they come after those of the judge's dialect. They too keep every line.
    const code = new MagicString(asBytes(text));
    checkSubscripts(code, tree);
    const traced = request.isTraced
      ? instrument(code, tree, commands.isCpp(standard), request.insertions)
      : undefined;
    const { line, isComplete } = putInGccOrder(code, tree);
    if (!isComplete) return { unorderedLine: line };
    const object = await clang(
      traced ? commands.compileTraced : commands.compile,
      fromBytes(code.toString()),
    ).catch((error) => {
      if (line === undefined || !(error instanceof Exit)) throw error;
    });
    if (!object) return { unorderedLine: line };

    const objects = {
      'program.o': object,
      'checks.o': checks,
      'streams.o': streams,
      'imports.txt': commands.exceptionFunctions.join('\n'),
    };
    const linked = await runLLVM(commands.link(standard, request.memory), objects, options);
    return { binary: /** @type {Uint8Array<ArrayBuffer>} */ (linked?.['program.wasm']), traced };
  }

  /** @type {(request: CompileRequest) => Promise<Compiled>} */
  return async (request) => {
    site = request.siteHeader ?? site;
    log = '';
    try {
      return { ...(await build(request)), log };
    } catch (error) {
      return error instanceof Exit ? { log } : { log, breakdown: String(error) };
    }
  };
}
