/** The parts of lit-html that the pages use. */

export { html, nothing, render, svg } from "../vendor/lit-html/lit-html.js";
export { keyed } from "../vendor/lit-html/directives/keyed.js";

/**
 * List the names of the classes that apply.
 * @param {Record<string, unknown>} applies
 */
export const classes = (applies) => Object.keys(applies).filter((name) => applies[name]).join(" ");
