/** Numbers, dates and sentences as the pages write them. */

const SUFFIXES = /** @type {Record<string, string>} */ ({ one: "st", two: "nd", few: "rd" });
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

/**
 * Write 12345 as "12,345".
 * @param {number} value
 */
export const figure = (value) => value.toLocaleString("en");

/**
 * Write 22 as "22nd".
 * @param {number} place
 */
export const ordinal = (place) => place + (SUFFIXES[ORDINALS.select(place)] ?? "th");

/**
 * Write "1 guest" or "2 guests".
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/**
 * Write a date and time in the reader's own way.
 * @param {number} ms since 1970
 */
export const moment = (ms) =>
  new Date(ms).toLocaleString([], {
    weekday: "long",
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "2-digit",
  });

/**
 * Give one of the server's messages a capital and a full stop.
 * @param {string} text
 */
export const sentence = (text) =>
  text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");

/**
 * Write "Question 3 of 10".
 * @param {{number: number, count: number}} question
 */
export const questionNumber = ({ number, count }) =>
  `Question ${number}${count ? ` of ${count}` : ""}`;

/**
 * Put guests in the order of a register, so that the host can find one.
 * @template {{name: string}} Named
 * @param {Named[]} guests
 */
export const byName = (guests) => [...guests].sort((a, b) => a.name.localeCompare(b.name));
