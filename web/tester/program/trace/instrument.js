// Writes the macros of include/trace.h into C or C++, round what Clang's tree shows. The source's own macros
// are expanded by now. Every line keeps its number.
import { spanOf, walk } from '../cpp/syntax-tree.js';
import { shapeOf, typeOf } from './places.js';
import { isWritten, Writer } from './writer.js';

/** @typedef {import('../cpp/syntax-tree.js').TreeNode} TreeNode */

const endsWithStatement = /^(If|For|CXXForRange|While|Switch|Label|Case|Default|Attributed)Stmt$/;
const isLabel = /^(Label|Case|Default)Stmt$/;

/** Knows where each kind of statement gets its steps. */
class Instrumenter extends Writer {
  /** @type {(node: TreeNode) => {start: number, end: number}} with the semicolon of a statement */
  statementSpan(node) {
    const { start, end } = spanOf(this.bytes, node);
    const last = node.inner?.at(-1);
    if (last && endsWithStatement.test(node.kind ?? '')) return { start, end: this.statementSpan(last).end };
    const isClosed = /^(Compound|Decl|Null|CXXTry)Stmt$/.test(node.kind ?? '');
    return { start, end: isClosed ? end : this.bytes.indexOf(';', end) + 1 };
  }

  /** @type {(condition: TreeNode, first?: string[]) => void} */
  test(condition, first = []) {
    this.wrap(spanOf(this.bytes, condition), `(${[...first, '__TEST('].join(', ')}`, '))');
    this.watch(condition);
  }

  /** @type {(node: TreeNode, first?: string[]) => void} of a loop or a branch, which gets braces */
  body(node, first = []) {
    this.wrap(this.statementSpan(node), `{${['__DONE()', ...first].join('; ')}; `, '}');
    this.statement(node);
  }

  /** @type {(node: TreeNode) => void} */
  statement(node) {
    const { kind = '', inner = [] } = node;
    const last = inner[inner.length - 1];
    if (kind === 'NullStmt' || node.isConsteval) return;
    if (kind === 'CompoundStmt' && isWritten(node)) return inner.forEach((each) => this.statement(each));
    if (kind === 'CXXTryStmt') return this.statement(inner[0]); // nothing is ever caught here
    if (isLabel.test(kind)) return this.statement(last);
    if (kind === 'AttributedStmt') return;
    const span = this.statementSpan(node);
    // The parts of a statement that a header's macro makes have no text of their own.
    const shape = node.range?.begin.expansionLoc ? '' : kind;
    if (shape === 'DoStmt') {
      this.body(inner[0]);
      return this.test(last, [this.stepAt(last)]);
    }
    if (shape === 'WhileStmt' && !node.hasVar) {
      this.test(inner[0], [this.stepAt(node)]);
      return this.body(last);
    }
    this.wrap(span, `${this.stepAt(node)}; `);
    if (shape === 'IfStmt') this.branch(node);
    else if (shape === 'ForStmt') this.loop(node);
    else if (shape === 'CXXForRangeStmt')
      this.body(last, [this.stepAt(node), ...this.shows(inner.at(-2)?.inner)]);
    else if (shape === 'WhileStmt') this.body(last, [this.stepAt(node), ...this.shows(inner[0].inner)]);
    else if (shape === 'SwitchStmt') this.statement(last);
    else if (kind === 'ReturnStmt') this.result(node);
    else {
      this.wrap(span, '', ` ${['__DONE()', ...this.shows(kind === 'DeclStmt' ? inner : [])].join('; ')};`);
      this.watch(node);
    }
  }

  /** @param {TreeNode} node */
  branch({ inner = [], hasInit, hasVar, isConstexpr }) {
    const declared = inner.slice(0, Number(hasInit ?? 0) + Number(hasVar ?? 0));
    const [condition, ...branches] = inner.slice(declared.length);
    const shows = this.shows(declared.flatMap((each) => each.inner ?? []));
    if (!hasVar && !isConstexpr) this.test(condition, shows);
    for (const each of branches) this.body(each, hasVar ? shows : []);
  }

  /** Each round is one step, with the increment and then the test. @param {TreeNode} node */
  loop(node) {
    const [init, variable, condition, increment, body] = node.inner ?? [];
    const shows = this.shows(init.kind === 'DeclStmt' ? init.inner : []);
    const isTested = Boolean(condition.kind) && !variable.kind;
    this.watch(init);
    if (isTested) this.test(condition, shows);
    const end = this.bytes.lastIndexOf(')', spanOf(this.bytes, body).start - 1);
    if (increment.kind) this.wrap(spanOf(this.bytes, increment), `${this.stepAt(node)}, `);
    else this.wrap({ start: end, end }, this.stepAt(node));
    this.watch(increment);
    this.body(body, isTested ? [] : shows);
  }

  /** @param {TreeNode} node a return */
  result({ inner: [value] = [] }) {
    if (!value) return;
    // The conversion to the function's type comes after the text, so the text's own type counts.
    let written = value;
    while (/^(ImplicitCastExpr|ExprWithCleanups)$/.test(written.kind ?? '') && written.inner)
      written = written.inner[0];
    const isString = /^(const )?char(\[\d+\]| \*)$/.test(typeOf(written));
    const shape = shapeOf(isString ? 'char *' : typeOf(written), this.aliases);
    const isCopy = value.valueCategory === 'prvalue' && shapeOf(typeOf(value), this.aliases);
    const isNull = value.castKind === 'NullToPointer';
    if (shape && isCopy && !isNull && written.kind !== 'InitListExpr' && !this.isBitField(written)) {
      const type = this.isCpp || isString ? '' : `(${typeOf(written)})`;
      this.wrap(spanOf(this.bytes, value), ` __RESULT(${shape}, ${type}(`, '))');
    }
    this.watch(value, true);
  }

  /** @param {TreeNode} node of any kind */
  function(node) {
    const body = node.inner?.find((each) => each.kind === 'CompoundStmt');
    if (!/^(Function|CXX(Method|Constructor|Destructor|Conversion))Decl$/.test(node.kind ?? '')) return;
    if (!body || node.isImplicit || !isWritten(body)) return;
    const { start, end } = spanOf(this.bytes, body);
    if (this.bytes[start] !== '{' || !this.isNew(`function ${start}`)) return;
    const line = this.lineAt[node.loc?.offset ?? start];
    this.lines.add(line);
    const parameters = node.inner?.filter((each) => each.kind === 'ParmVarDecl');
    this.wrap({ start: start + 1, end }, `${[`__ENTER(${line})`, ...this.shows(parameters)].join('; ')}; `);
    this.statement(body);
  }
}

/**
 * @param {import('magic-string').default} code with a character for each byte. It is added to.
 * @param {TreeNode} tree
 * @param {boolean} isCpp
 * @param {string[]} insertions that the judge's dialect has made
 * @returns {{names: string[], lines: number[]}} what the macros' numbers stand for, and the lines that can run
 */
export function instrument(code, tree, isCpp, insertions) {
  const instrumenter = new Instrumenter(code, isCpp, insertions);
  instrumenter.learnDeclarations(tree);
  walk(tree, (node) => instrumenter.function(node));
  instrumenter.finish();
  return { names: instrumenter.names, lines: [...instrumenter.lines].sort((a, b) => a - b) };
}
