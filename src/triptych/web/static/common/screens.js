/** What a screen is, and how a page shows one. Each page has its own table of them. */

import { closeEnlarged } from "./enlarged.js";
import { nothing, render } from "./lit.js";
import { announce } from "./notices.js";

const RELOAD_MS = 3000;

/**
 * What a screen is given besides its own view.
 * @template [View=any]
 * @typedef {object} Page
 * @property {View} view all that the server last sent
 * @property {(input: any) => void} send
 * @property {any} pending the input that is not yet acknowledged, or null: draw it as if it were
 * @property {() => void} redraw
 */

/** @typedef {(screen: any, page: Page) => unknown} Screen */

/**
 * Make a screen whose module is fetched when it is first drawn.
 * @param {() => Promise<{draw: Screen}>} load
 * @returns {Screen}
 */
export function lazily(load) {
  /** @type {Screen | undefined} */
  let draw;
  return (screen, page) => {
    if (draw) return draw(screen, page);
    load().then((module) => {
      draw = module.draw;
      page.redraw();
    }, reloadWhenReachable); // a browser never tries a failed module again
    return nothing;
  };
}

function reloadWhenReachable() {
  setTimeout(
    () => fetch(location.href).then(() => location.reload(), reloadWhenReachable),
    RELOAD_MS,
  );
}

/**
 * Add a style sheet to the page, and wait for it. A module that has its own awaits this first.
 * @param {string} href
 */
export function useStyles(href) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve) => link.onload = link.onerror = resolve);
}

/**
 * Name the step that a screen shows. A new step is drawn afresh.
 * @param {{type: string, question?: any}} screen
 */
export const stepOf = (screen) => `${screen.type} ${screen.question?.id ?? ""}`;

/** @type {Element | null} */
let heading = null;

/**
 * Draw the page. A screen reader is told of a new heading, by the focus if nothing else has it.
 * @param {unknown} content
 */
export function show(content) {
  render(content, /** @type {HTMLElement} */ (document.getElementById("page")));
  const shown = document.querySelector("h1");
  if (!shown || shown === heading) return;
  heading = shown;
  closeEnlarged();
  scrollTo(0, 0);
  if (document.activeElement !== document.body) return announce(shown.textContent ?? "");
  shown.tabIndex = -1;
  /** @type {HTMLElement | null} */
  const field = document.querySelector("main [autofocus]");
  (field ?? shown).focus({ preventScroll: true });
}
