// Clang's syntax tree of a source, and the way from its nodes back to the text.

/**
 * The parts of Clang's JSON that are used. Offsets count bytes.
 * @typedef {{offset?: number, tokLen?: number, isMacroArgExpansion?: boolean, spellingLoc?: Place,
 *   expansionLoc?: Place, includedFrom?: object}} Place
 * @typedef {{kind?: string, name?: string, opcode?: string, valueCategory?: string, list?: boolean,
 *   type?: {qualType: string, desugaredQualType?: string}, range?: {begin: Place, end: Place},
 *   referencedDecl?: {id: string, kind: string, name: string}, inner?: TreeNode[], id?: string, loc?: Place,
 *   castKind?: string, member?: string, isBitfield?: boolean, init?: string, storageClass?: string, isImplicit?: boolean, isParameterPack?: boolean,
 *   hasInit?: boolean, hasVar?: boolean, isConstexpr?: boolean, isConsteval?: boolean}} TreeNode
 * @typedef {{start: number, end: number}} Span
 */

/** @type {(node: TreeNode, visit: (node: TreeNode) => void) => void} */
export function walk(node, visit) {
  visit(node);
  for (const child of node.inner ?? []) walk(child, visit);
}

/** @type {(text: string) => string} with a character for each byte, so that Clang's offsets are indices */
export const asBytes = (text) =>
  Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join('');

/** @param {string} bytes */
export const fromBytes = (bytes) =>
  new TextDecoder().decode(Uint8Array.from(bytes, (each) => each.charCodeAt(0)));

/** @type {(place?: Place) => Place} where it stands in the source: a macro's name, or a macro's argument */
const written = (place = {}) =>
  (place.expansionLoc?.isMacroArgExpansion ? place.spellingLoc : place.expansionLoc) ?? place;

/** @type {(text: string) => number} the length up to the end of the brackets that it starts with, or 0 */
function bracketedLength(text) {
  let depth = 0;
  for (const { 0: bracket, index } of /^\s*\(/.test(text) ? text.matchAll(/[()]/g) : []) {
    depth += bracket === '(' ? 1 : -1;
    if (depth === 0) return index + 1;
  }
  return 0;
}

/**
 * Within a macro's body this is the whole use of the macro, so callers check what stands around it.
 * @type {(bytes: string, node: TreeNode) => Span} NaN where the node has no place
 */
export function spanOf(bytes, { range }) {
  const last = written(range?.end);
  const end = (last.offset ?? NaN) + (last.tokLen ?? NaN);
  // Where it ends with a macro, Clang points at the name, and the macro's own arguments follow.
  const rest = last === range?.end.expansionLoc ? bracketedLength(bytes.slice(end)) : 0;
  return { start: written(range?.begin).offset ?? NaN, end: end + rest };
}
