/** Which module draws each kind of view. A module is fetched when its view first arrives. */

/**
 * What a screen may do.
 * @typedef {object} Page
 * @property {(input: any) => void} send sends an input, and sends it again if the line drops before it is acknowledged
 * @property {any} pending the input that is not yet acknowledged, or null: draw it as if it were
 * @property {() => void} redraw
 */

/** @typedef {(view: any, page: Page) => unknown} Screen */

/** @type {Record<string, () => Promise<{draw: Screen}>>} */
export const SCREENS = {};

/** Add a style sheet to the page, and wait for it. A module that has its own awaits this first. @param {string} href */
export function useStyles(href) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve) => link.onload = link.onerror = resolve);
}
