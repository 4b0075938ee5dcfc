// The start and the end of a text that is too long to keep or to show.

/** @param {number} characters to keep, half from each end */
export function createExcerpt(characters) {
  const half = Math.floor(characters / 2);
  let [start, end, length] = ['', '', 0];
  return {
    /** @param {string} text */
    add(text) {
      const room = half - start.length;
      start += text.slice(0, room);
      end += text.slice(room);
      if (end.length > 2 * half) end = end.slice(-half);
      length += text.length;
    },
    read() {
      if (length <= 2 * half) return start + end;
      // Part of a line would look like a whole one, so the cuts move to the ends of lines that are near.
      const [first, last] = [
        start.replace(/\n.{0,200}$/, ''),
        end.slice(-half).replace(/^.{0,200}\n(?!$)/, ''),
      ];
      return `${first}\n… ${length - first.length - last.length} characters are left out …\n${last}`;
    },
  };
}

/** @type {(text: string, characters: number) => string} */
export function excerptOf(text, characters) {
  const excerpt = createExcerpt(characters);
  excerpt.add(text);
  return excerpt.read();
}
