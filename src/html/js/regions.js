// @ts-check
// Rebuilds a page from a feed's updates, each of which writes out only the regions that changed.

/**
 * @typedef {object} Update
 * @property {string} revision
 * @property {(string | [from: number, to: number])[]} regions new ones, and runs of the last update's
 * @property {number} [checked] the number of the check that it answers
 */

const SAME_WHILE = ' data-same-while="';

/**
 * A region that contains a time is sent once and reused, so record when it arrived in `data-received`.
 * @param {string} markup
 */
export const stamped = (markup) =>
  markup.replaceAll(SAME_WHILE, ` data-received="${Date.now()}"${SAME_WHILE}`);

/**
 * @param {string[]} before
 * @param {Update} update
 */
export const regionsAfter = (before, { regions }) =>
  regions.flatMap((part) => (typeof part === "string" ? stamped(part) : before.slice(...part)));
