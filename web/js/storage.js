// What the browser keeps. Some frames and private windows refuse, and it then lasts until the page is closed.

/**
 * @param {string} name after "chipboard."
 * @param {'localStorage' | 'sessionStorage'} [place]
 */
export function storedValue(name, place = 'localStorage') {
  /** @type {string | undefined} */
  let unsaved;
  return {
    /** Empty if there is none. */
    read() {
      try {
        return unsaved ?? window[place].getItem(`chipboard.${name}`) ?? '';
      } catch {
        return '';
      }
    },
    /** @param {string} value */
    write(value) {
      try {
        window[place].setItem(`chipboard.${name}`, value);
        unsaved = undefined;
      } catch {
        unsaved = value;
      }
    },
  };
}
