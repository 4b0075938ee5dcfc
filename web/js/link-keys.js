// Edits the keys of a link, such as #chips?h=6&w=5.

/** @param {string} pair */
const keyOf = (pair) => pair.split('=')[0];

/**
 * A link that gives a key twice is refused, so the new keys take the place of the old ones.
 * @param {string} link a whole fragment, or only its keys
 * @param {string} keys such as `why=2&map=off`
 */
export function withKeys(link, keys) {
  const [, game = '', query] = /^(#\w+)?\??(.*)$/s.exec(link) ?? [];
  const added = keys.split('&').filter(Boolean);
  const kept = query.split('&').filter((pair) => pair && !added.map(keyOf).includes(keyOf(pair)));
  return `${game && `${game}?`}${[...kept, ...added].join('&')}`;
}
