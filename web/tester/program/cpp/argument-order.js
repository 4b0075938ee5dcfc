// GCC evaluates a call's arguments from right to left, and Clang from left to right. Where that could
// matter, as in solve(readInt(), readInt()), this rewrites the call so that Clang goes GCC's way:
//
//   f(a(), b(), c())   becomes   f((__HOLD(c()), __HOLD(b()), a()), __TAKE(b()), __TAKE(c()))
//
// include/rewrites.h has the macros. Every line keeps its number.
import { spanOf, walk } from './syntax-tree.js';

/** @typedef {import('./syntax-tree.js').TreeNode} TreeNode */
/** @typedef {import('./syntax-tree.js').Span} Span */
/** @typedef {Span & {isCopied: boolean}} Argument */

// Library functions that change nothing. A call to anything else is taken to have an effect.
const harmless = new Set(
  `min max abs llabs fabs sqrt pow floor ceil gcd size length empty begin end rbegin rend front back top at
   data c_str count find substr make_pair make_tuple get move forward strlen to_string operator[] operator*
   operator-> operator+ operator- operator== operator!= operator< operator> operator<= operator>=`.split(
    /\s+/,
  ),
);
const functionKinds = ['FunctionDecl', 'CXXMethodDecl'];
const callKinds = ['CallExpr', 'CXXMemberCallExpr', 'CXXOperatorCallExpr'];
const constructionKinds = ['CXXConstructExpr', 'CXXTemporaryObjectExpr', 'CXXUnresolvedConstructExpr'];
// The language fixes the order for the others, such as << and =.
const unorderedOperator = /^operator([-+*/%^&|<>]|[=!<>]=|<=>|\(\))$/;

/** @type {(node: TreeNode, test: (node: TreeNode) => boolean) => boolean} leaves out the bodies of lambdas */
const contains = (node, test) =>
  node.kind !== 'LambdaExpr' && (test(node) || (node.inner ?? []).some((child) => contains(child, test)));

/** @type {(node: TreeNode | undefined) => string} */
const nameOf = (node) => (node && (node.referencedDecl?.name ?? node.name ?? nameOf(node.inner?.[0]))) || '';

/** @type {(call: TreeNode) => TreeNode[]} those whose order is the compiler's to choose */
function argumentsOf({ kind = '', list, inner = [] }) {
  if (constructionKinds.includes(kind) || kind === 'ParenListExpr') return list ? [] : inner;
  if (kind !== 'CXXOperatorCallExpr') return callKinds.includes(kind) ? inner.slice(1) : [];
  const name = nameOf(inner[0]);
  return unorderedOperator.test(name) ? inner.slice(name === 'operator()' ? 2 : 1) : [];
}

/** @type {(tree: TreeNode) => (node: TreeNode) => boolean} */
function effectTestFor(tree) {
  const ownFunctions = new Set();
  walk(tree, ({ kind = '', name }) => void (functionKinds.includes(kind) && ownFunctions.add(name)));
  /** @param {TreeNode} node */
  function changesSomething({ kind = '', opcode = '', inner = [] }) {
    if (!callKinds.includes(kind))
      return kind === 'CompoundAssignOperator' || ['++', '--', '='].includes(opcode);
    return !harmless.has(nameOf(inner[0])) || ownFunctions.has(nameOf(inner[0]));
  }
  return (node) => contains(node, changesSomething);
}

/** @type {(node: TreeNode) => boolean} whether its value is read from a variable at the time of the call */
const readsVariable = (node) =>
  node.valueCategory === 'prvalue' &&
  contains(node, ({ referencedDecl }) => /VarDecl|BindingDecl/.test(referencedDecl?.kind ?? ''));

/** @type {(source: string, spans: Span[]) => boolean} not so within a macro's body */
const standSideBySide = (source, spans) =>
  spans.every(({ start, end }, i) => {
    const before = source.slice(spans[i - 1]?.end ?? start, start).trim();
    return start < end && (i === 0 || /^([-+*/%^&|<>,]|[=!<>]=|<=>)$/.test(before));
  });

/** @type {(code: import('magic-string').default, call: Argument[]) => void} after the calls within it */
function rewrite(code, [first, ...later]) {
  const texts = later.map(({ start, end, isCopied }) =>
    isCopied ? `__VALUE(${code.slice(start, end)})` : code.slice(start, end),
  );
  const held = texts.map((text) => `__HOLD(${text.replaceAll('\n', ' ')}), `).reverse();
  code.overwrite(first.start, first.end, `(${held.join('')}${code.slice(first.start, first.end)})`);
  later.forEach(({ start, end }, i) => code.overwrite(start, end, `__TAKE(${texts[i]})`));
}

/**
 * @param {import('magic-string').default} code without comments, and with a character for each byte
 * @param {TreeNode} tree
 * @returns {{line?: number, isComplete: boolean}} The line is that of the first call that was rewritten or,
 *   if it is not complete, that could not be.
 */
export function putInGccOrder(code, tree) {
  const source = code.original;
  const lineAt = (/** @type {number} */ offset) => source.slice(0, offset).split('\n').length;
  const hasEffect = effectTestFor(tree);
  /** @type {Map<number, Argument[]>} by the last one's start, since a template's calls come once for each use */
  const calls = new Map();
  /** @type {number | undefined} */
  let stuckAt;

  walk(tree, (node) => {
    const all = argumentsOf(node).filter(({ kind }) => kind !== 'CXXDefaultArgExpr');
    const effects = all.length < 2 ? [] : all.filter(hasEffect);
    const ordered = all.filter((each) => effects.includes(each) || readsVariable(each));
    if (effects.length === 0 || ordered.length < 2) return;
    if (
      !standSideBySide(
        source,
        all.map((each) => spanOf(source, each)),
      )
    ) {
      if (effects.length > 1) stuckAt ??= (node.range?.begin.expansionLoc ?? node.range?.begin)?.offset;
      return;
    }
    const call = ordered.map((each) => ({
      ...spanOf(source, each),
      isCopied: each.valueCategory === 'prvalue',
    }));
    calls.set(spanOf(source, all[all.length - 1]).start, call);
  });

  if (stuckAt !== undefined) return { line: lineAt(stuckAt), isComplete: false };
  // An outer call comes before those within it.
  const sorted = [...calls.values()].sort((a, b) => a[0].start - b[0].start || b[1].end - a[1].end);
  const line = sorted[0] && lineAt(sorted[0][0].start);
  for (const call of sorted.reverse()) rewrite(code, call);
  return { line, isComplete: true };
}
