/** What the page's parts share: its address, redrawing it, and acting on a press. */

import { RequestFailed } from "../common/host.js";
import { html, nothing } from "../common/lit.js";
import { notify } from "../common/notices.js";

/** @typedef {{id?: string, view?: string, guest?: string}} Address */

export const page = { printing: false, redraw() {}, reload() {} };

/** Return one part of the page's address, or "". @param {keyof Address} name */
export const query = (name) => new URLSearchParams(location.search).get(name) ?? "";

/** @param {Address} address */
const href = (address) => `results?${new URLSearchParams(address)}`.replace(/\?$/, "");

/** Show another address without loading the page again. @param {Address} address */
export function go(address) {
  const isElsewhere = (address.id ?? "") !== query("id") ||
    (address.guest ?? "") !== query("guest");
  history.pushState(null, "", href(address));
  dispatchEvent(new PopStateEvent("popstate"));
  if (isElsewhere) scrollTo(0, 0);
}

/** @param {Address} address @param {unknown} content */
export function link(address, content, classes = "", isCurrent = false) {
  /** @param {MouseEvent} event */
  function follow(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return; // it opens a new tab
    event.preventDefault();
    go(address);
  }
  const current = isCurrent ? "page" : nothing;
  return html`<a class=${classes} href=${
    href(address)
  } aria-current=${current} @click=${follow}>${content}</a>`;
}

/**
 * Make a button's handler, which ignores presses while its request lasts and says if that fails.
 * @param {() => Promise<unknown>} request
 */
export const onPress = (request) => async (/** @type {Event} */ event) => {
  const button = /** @type {HTMLElement} */ (event.currentTarget);
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  try {
    await request();
  } catch (failure) {
    if (!(failure instanceof RequestFailed)) throw failure;
    notify(failure.message);
  } finally {
    button.removeAttribute("aria-busy");
  }
};
