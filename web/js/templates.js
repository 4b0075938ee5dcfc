// What the templates of lit-html share.
import { guard } from 'lit-html/directives/guard.js';
import { withDigitsGrouped } from './dom.js';

/** Like setText(), it leaves unchanged text alone. @param {string} [text] */
export const groupedText = (text = '') => guard([text], () => withDigitsGrouped(text));

/** @type {(box: import('#page-api').Box) => string} the style of what lies over that part of the canvas */
export const placedAt = ({ left, top, right, bottom }) =>
  right > left
    ? `left:${left}px;top:${top}px;width:${right - left}px;height:${bottom - top}px`
    : 'display:none';
