// Finds the places that an expression of C or C++ may change: variables, and their elements and members.

/** @typedef {import('../cpp/syntax-tree.js').TreeNode} TreeNode */
/** @typedef {{node: TreeNode, isAssigned: boolean}} Change which is certain if it `isAssigned` */

/** @type {(node: TreeNode) => string} */
export const typeOf = ({ type }) => type?.desugaredQualType ?? type?.qualType ?? '';

/** @type {(node: TreeNode) => boolean} no template can take such an array */
export const hasVariableLength = (node) => /\[(?!\d+\])/.test(typeOf(node));

/** @type {[RegExp, string][]} */
const kinds = [
  [/^(_Bool|bool)$/, 'b'],
  [/^char$/, 'c'],
  [/^char \*$/, 's'],
  [/^(float|(long )?double)$/, 'f'],
  [/^(unsigned [\w ]+|uint\d+_t|size_t)$/, 'u'],
  [/^(signed char|short|int|long|long long|__int128|int\d+_t|enum \w+)$/, 'i'],
];

/**
 * @param {string} type
 * @param {Map<string, string>} aliases what each typedef stands for, since an array's type keeps their names
 * @returns {string | undefined} as include/trace_text.h describes it, if the type is a plain one
 */
export function shapeOf(type, aliases) {
  const bare = type.replace(/\b(const|volatile|restrict)\b/g, '');
  const [, name = '', dimensions = ''] = /^([^[]*)((?:\[\d+\]){0,3})$/.exec(bare) ?? [];
  const element = aliases.get(name.trim()) ?? name.trim();
  const kind = kinds.find(([pattern]) => pattern.test(element))?.[1];
  return kind && `__SHAPE('${kind}', ${dimensions.match(/\d+/g)?.join(', ') ?? 0})`;
}

/** @type {(node: TreeNode) => string} of the operator or the function that a node applies */
function operatorOf({ opcode, kind, inner = [] }) {
  if (opcode || kind !== 'CXXOperatorCallExpr') return opcode ?? '';
  const callee = inner[0].inner?.[0] ?? inner[0];
  return (callee.referencedDecl?.name ?? callee.name ?? '').replace('operator', '');
}

/** @type {(node: TreeNode) => TreeNode[]} */
const operandsOf = ({ kind = '', inner = [] }) => (/CallExpr$/.test(kind) ? inner.slice(1) : inner);

/** @type {(node: TreeNode) => TreeNode | undefined} the use of the variable that the place is part of */
export function variableOf(node) {
  const { kind = '', inner = [] } = node;
  if (kind === 'DeclRefExpr')
    return /VarDecl|BindingDecl/.test(node.referencedDecl?.kind ?? '') ? node : undefined;
  if (kind === 'CXXThisExpr') return node;
  if (['[]', '*', '->'].includes(operatorOf(node))) return variableOf(operandsOf(node)[0]);
  const leadsOn = /Member(Call)?Expr$|^(ArraySubscript|ImplicitCast|Paren|MaterializeTemporary)Expr$/.test(
    kind,
  );
  return leadsOn && inner[0] ? variableOf(inner[0]) : undefined;
}

/** @type {(node: TreeNode) => TreeNode} without the casts that leave it the same, changeable object */
function objectOf(node) {
  const isSame = /^(ArrayToPointerDecay|BitCast|(Unchecked)?DerivedToBase)$/.test(node.castKind ?? '');
  return node.kind === 'ImplicitCastExpr' && isSame && node.inner ? objectOf(node.inner[0]) : node;
}

/** @type {(node: TreeNode) => Change[]} those that the node itself makes, and not its parts */
function ownChanges(node) {
  const [operator, operands] = [operatorOf(node), operandsOf(node)];
  if (/^(\+\+|--|([-+*/%^&|]|<<|>>)?=)$/.test(operator)) return [{ node: operands[0], isAssigned: true }];
  // In a template, nothing yet tells reading from a shift.
  if (operator === '>>') return [{ node: operands[1], isAssigned: node.kind === 'CXXOperatorCallExpr' }];
  if (operator && operator !== '()') return [];
  if (!/CallExpr$/.test(node.kind ?? '')) return [];
  const callee = node.inner?.[0] ?? {};
  const isScan = /scanf$/.test(callee.inner?.[0]?.referencedDecl?.name ?? '');
  const object = /MemberExpr$/.test(callee.kind ?? '') ? (callee.inner ?? []) : [];
  return [...object, ...operands.slice(operator ? 1 : 0)].map(objectOf).map((argument) => ({
    node: argument.opcode === '&' && argument.inner?.length === 1 ? argument.inner[0] : argument,
    isAssigned: isScan,
  }));
}

/** @type {(node: TreeNode) => Change[]} outer ones first. A lambda's body is a function of its own. */
export function changesIn(node) {
  if (/^(Lambda|Stmt|UnaryExprOrTypeTrait|Constant)Expr$|RecordDecl$/.test(node.kind ?? '')) return [];
  const own = ownChanges(node).flatMap((change) => {
    const variable = variableOf(change.node);
    if (!variable || /^const [^*]*$/.test(typeOf(change.node))) return [];
    const isPlace = change.node.valueCategory === 'lvalue' && change.node.kind !== 'MaterializeTemporaryExpr';
    // An element of a vector<bool> is no place of its own.
    if (!isPlace)
      return change.isAssigned && variable.valueCategory === 'lvalue'
        ? [{ node: variable, isAssigned: false }]
        : [];
    return [change];
  });
  return [...own.filter((each) => !hasVariableLength(each.node)), ...(node.inner ?? []).flatMap(changesIn)];
}
