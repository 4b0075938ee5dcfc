// The forms of a source to try in turn. The judge's module makes them: see core/tester/program/page_dialect.hpp.

/** @typedef {import('#judge-api').SourceToBuild} SourceToBuild */
/** @typedef {(widensSizes: boolean, earlierErrors?: string) => Promise<SourceToBuild>} Adapt */

/**
 * @param {Adapt} adapt
 * @param {(source: SourceToBuild) => Promise<import('./compiler.js').Compiled>} compile
 * @param {boolean} isCpp
 * @returns the first that builds, or else the last
 */
export async function compileMending(adapt, compile, isCpp) {
  /** Once more if its errors can be mended. @type {(source: SourceToBuild, widensSizes: boolean) => ReturnType<typeof compile>} */
  async function attemptAt(source, widensSizes) {
    const attempt = await compile(source);
    const mended = attempt.binary ? source : await adapt(widensSizes, attempt.log);
    return mended.text === source.text ? attempt : compile(mended);
  }
  const [wide, plain] = [await adapt(isCpp), await adapt(false)];
  const attempt = await attemptAt(wide, isCpp);
  return attempt.binary || wide.text === plain.text ? attempt : attemptAt(plain, false);
}
