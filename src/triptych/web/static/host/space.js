/** Space, or a presenter's clicker, presses the button marked `data-space`. */

import { html } from "../common/lit.js";

const CONTROLS = "a, button, input, select";

/** Controls that have the focus only because they were clicked. Space is not meant for them. */
const clicked = new Set();

addEventListener("pointerdown", ({ target }) => {
  const element = /** @type {Element} */ (target);
  clicked.add(element.closest("label")?.control ?? element.closest(CONTROLS));
});

addEventListener("keydown", (event) => {
  if (event.key === "Tab") clicked.clear();
  if (![" ", "PageDown"].includes(event.key) || document.querySelector("dialog[open]")) return;
  const focused = /** @type {HTMLElement} */ (event.target);
  if (event.key === " " && focused.matches(CONTROLS) && !clicked.has(focused)) return;
  event.preventDefault();
  focused.blur();
  if (!event.repeat) {
    /** @type {HTMLElement | null} */ (document.querySelector("[data-space]"))?.click();
  }
});

/**
 * Draw the button that Space presses.
 * @param {string} label
 * @param {(() => void) | null} act null while it cannot be pressed
 */
export const spaceButton = (label, act) =>
  html`
    <button class="button primary large" data-space aria-keyshortcuts="Space" ?disabled=${!act}
      @click=${act}>
      ${label}<kbd aria-hidden="true">Space</kbd>
    </button>
  `;
