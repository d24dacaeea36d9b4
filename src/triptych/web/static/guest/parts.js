/** Small parts that several of the guest's screens have. */

import { brand, icon } from "../common/icons.js";
import { html } from "../common/lit.js";

/** @import { Page } from "../common/screens.js" */

const MEDALS = [1, 2, 3];

/**
 * Frame a screen for someone who has no seat.
 * @param {unknown} content
 */
export const entrance = (content) => html`<main class="entrance">${brand}${content}</main>`;

/**
 * Draw one figure of a `dl.tallies`.
 * @param {string} label
 * @param {unknown} value
 */
export const tally = (label, value) =>
  html`
    <div class="tally">
      <dt class="eyebrow">${label}</dt>
      <dd class="number">${value}</dd>
    </div>
  `;

/**
 * Draw a trophy for the first three places, and a tick for any other.
 * @param {number} [place]
 */
export function medal(place = 0) {
  const picture = MEDALS.includes(place) ? "trophy" : "check";
  return html`<div class="stamp pop place-${place}">${icon(picture)}</div>`;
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
