// Collects what instrument.js adds to a source, and writes the macros that show values.
import { asBytes, fromBytes, spanOf, walk } from '../cpp/syntax-tree.js';
import { changesIn, hasVariableLength, shapeOf, typeOf, variableOf } from './places.js';

/** @typedef {import('../cpp/syntax-tree.js').TreeNode} TreeNode */

/** @type {(node: TreeNode) => boolean} and not in a header, nor made by one of its macros */
export const isWritten = ({ range }) =>
  [range?.begin, range?.end].every((place) => place?.offset !== undefined && !place.includedFrom);

export class Writer {
  /** @type {string[]} */
  names = [];
  /** @type {Set<number>} */
  lines = new Set();
  /** @type {Set<string>} a template's nodes come again for each use */
  done = new Set();
  /** @type {Map<string, string>} */
  aliases = new Map();
  /** @type {Set<string | undefined>} the ids of the variables that outlast a call */
  globals = new Set();
  /** @type {Set<string | undefined>} their names */
  bitFields = new Set();
  /** @type {{start: number, end: number, opening: string}[]} */
  watches = [];

  /** @type {Map<number, {closing: string, opening: string}>} what goes before a byte, by its place */
  between = new Map();

  /**
   * @param {import('magic-string').default} code
   * @param {boolean} isCpp
   * @param {string[]} insertions that the judge's dialect has made
   */
  constructor(code, isCpp, insertions) {
    this.code = code;
    this.bytes = code.original;
    this.isCpp = isCpp;
    this.insertions = insertions;
    let line = 1;
    this.lineAt = Array.from(this.bytes, (byte) => (byte === '\n' ? line++ : line));
  }

  /** @param {string} text of the code @returns it as the user wrote it */
  originalName(text) {
    return this.insertions.reduce((name, each) => name.replaceAll(each, ''), text.replace(/\s+/g, ' '));
  }

  /** @param {number} place */
  additionsAt(place) {
    const additions = this.between.get(place) ?? { closing: '', opening: '' };
    this.between.set(place, additions);
    return additions;
  }

  /** @param {TreeNode} tree */
  learnDeclarations(tree) {
    for (const node of tree.inner ?? []) if (node.kind === 'VarDecl') this.globals.add(node.id);
    walk(tree, (node) => {
      if (node.kind === 'TypedefDecl' && node.name) this.aliases.set(node.name, typeOf(node));
      if (node.isBitfield && node.name) this.bitFields.add(node.name);
    });
  }

  /** @type {(span: {start: number, end: number}, opening: string, closing?: string) => void} outer ones first */
  wrap({ start, end }, opening, closing = '') {
    this.additionsAt(start).opening += opening;
    this.additionsAt(end).closing = closing + this.additionsAt(end).closing;
  }

  /** @type {(node: TreeNode) => boolean} which has no address */
  isBitField(node) {
    return this.bitFields.has(node.name ?? node.member);
  }

  /** @type {(key: string) => boolean} */
  isNew(key) {
    return !this.done.has(key) && Boolean(this.done.add(key));
  }

  /** @type {(node: TreeNode) => string} */
  stepAt(node) {
    const line = this.lineAt[spanOf(this.bytes, node).start];
    this.lines.add(line);
    return `__STEP(${line})`;
  }

  /** @type {(node: TreeNode, text: string) => string | undefined} the first arguments of __SHOW and __WATCH */
  describe(node, text) {
    const shape = this.isCpp ? '0' : shapeOf(typeOf(node), this.aliases);
    return shape && `${this.names.push(this.originalName(text)) - 1}, ${shape}`;
  }

  /** @type {(declarations?: TreeNode[]) => string[]} an expression for each, which shows any value that it has */
  shows(declarations = []) {
    return declarations.flatMap((node) => {
      if (node.kind === 'DecompositionDecl') return this.shows(node.inner);
      const hasValue =
        /^(ParmVar|Binding)Decl$/.test(node.kind ?? '') || (node.kind === 'VarDecl' && node.init);
      if (!node.name || node.isParameterPack || hasVariableLength(node)) return [];
      // It may have the address of a variable that has gone, and must not inherit that one's value.
      const isUnset = node.kind === 'VarDecl' && !node.storageClass;
      if (!hasValue) return isUnset ? [`__DECLARED(${asBytes(node.name)})`] : [];
      const described = this.describe(node, node.name);
      return described ? [`__SHOW(${described}, ${asBytes(node.name)})`] : [];
    });
  }

  /** @type {(expression: TreeNode, isReturned?: boolean) => void} */
  watch(expression, isReturned = false) {
    for (const { node, isAssigned } of changesIn(expression)) {
      // After a return, the function's own variables are gone.
      if (isReturned && !this.globals.has(variableOf(node)?.referencedDecl?.id)) continue;
      const { start, end } = spanOf(this.bytes, node);
      if (!isWritten(node) || this.isBitField(node) || !this.isNew(`place ${start} ${end}`)) continue;
      const described = this.describe(node, fromBytes(this.bytes.slice(start, end)));
      if (!described) continue;
      // These are part of the expression, and move with it when arguments are put in GCC's order.
      this.watches.push({ start, end, opening: `__WATCH(${described}, ${Number(isAssigned)}, ` });
    }
  }

  /** Puts it all into the code. */
  finish() {
    for (const { start, end, opening } of this.watches.reverse()) {
      this.code.prependRight(start, opening).appendLeft(end, ')');
    }
    // The rest must stay outside any argument that is moved, so it joins the bytes on either side.
    for (const [place, { closing, opening }] of this.between) {
      if (opening) this.code.appendLeft(place, closing + opening);
      else if (closing) this.code.prependRight(place, closing);
    }
  }
}
