/** Small parts that several of the guest's screens have. */

import { brand } from "../common/icons.js";
import { html } from "../common/lit.js";

/** @import { Page } from "../common/screens.js" */

/**
 * Frame a screen for someone who has no seat.
 * @param {unknown} content
 */
export const entrance = (content) => html`<main class="entrance">${brand}${content}</main>`;

/**
 * Show a few figures side by side.
 * @param {Record<string, string>} figures by label
 */
export function tallies(figures) {
  const each = Object.entries(figures).map(([label, value]) =>
    html`
      <div class="tally">
        <dt class="eyebrow">${label}</dt>
        <dd class="number">${value}</dd>
      </div>
    `
  );
  return html`<dl class="tallies card">${each}</dl>`;
}

/**
 * Draw the button that goes on, at a guest's own pace.
 * @param {string} label
 * @param {Page} page
 */
export function onward(label, page) {
  const goOn = () => page.pending || page.send({ type: "continue" });
  return html`<button class="button primary large onward" @click=${goOn}>${label}</button>`;
}
