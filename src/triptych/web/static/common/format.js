/** Numbers as the pages write them. */

const SUFFIXES = /** @type {Record<string, string>} */ ({ one: "st", two: "nd", few: "rd" });
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

/** Write 12345 as "12,345". @param {number} value */
export const figure = (value) => value.toLocaleString("en");

/** Write 22 as "22nd". @param {number} place */
export const ordinal = (place) => place + (SUFFIXES[ORDINALS.select(place)] ?? "th");

/** Write "1 guest" or "2 guests". @param {number} count @param {string} noun */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
