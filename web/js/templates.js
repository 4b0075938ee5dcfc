// What the templates of lit-html share.
import { guard } from 'lit-html/directives/guard.js';
import { withDigitsGrouped } from './dom.js';

/** Like setText(), it leaves unchanged text alone. @param {string} [text] */
export const groupedText = (text = '') => guard([text], () => withDigitsGrouped(text));
