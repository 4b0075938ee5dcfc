// Clang's own check lets an index be one past the end of its array unless the element is read or assigned.
// That misses ++count[n] and cin >> items[n], so these get the check __INDEX of include/rewrites.h.
import { spanOf, walk } from './syntax-tree.js';

/** @typedef {import('./syntax-tree.js').TreeNode} TreeNode */

/** @type {(node: TreeNode) => boolean} */
const usesOperandsInPlace = ({ kind = '', opcode = '' }) =>
  /Call/.test(kind) || ['++', '--'].includes(opcode);

/** @type {(node: TreeNode) => TreeNode} */
const withoutWrapping = (node) =>
  /^(Paren|ImplicitCast)Expr$/.test(node.kind ?? '') && node.valueCategory === 'lvalue' && node.inner
    ? withoutWrapping(node.inner[0])
    : node;

/** @type {(code: import('magic-string').default, tree: TreeNode) => void} */
export function checkSubscripts(code, tree) {
  const bytes = code.original;
  /** @type {Map<number, {end: number, size?: string}>} by their start; a template's may have several sizes */
  const indices = new Map();
  walk(tree, (node) => {
    for (const { kind, inner = [] } of usesOperandsInPlace(node)
      ? (node.inner ?? []).map(withoutWrapping)
      : []) {
      const type = kind === 'ArraySubscriptExpr' ? inner[0].inner?.[0].type : undefined;
      const [, size] =
        /^[^[(]*[^>\]]?\[(\d+)\](\[\d+\])*$/.exec(type?.desugaredQualType ?? type?.qualType ?? '') ?? [];
      if (!size) continue;
      const { start, end } = spanOf(bytes, inner[1]);
      if (!bytes.slice(0, start).trimEnd().endsWith('[') || !bytes.slice(end).trimStart().startsWith(']'))
        continue;
      indices.set(start, {
        end,
        size: indices.has(start) && indices.get(start)?.size !== size ? undefined : size,
      });
    }
  });

  for (const [start, { end, size }] of indices) {
    if (!size) continue;
    // The brackets take the additions, so that they stay outside any rewriting of the index itself.
    code.appendLeft(bytes.lastIndexOf('[', start - 1) + 1, `__INDEX(${size}, `);
    code.prependRight(bytes.indexOf(']', end), ')');
  }
}
