/** Small parts that several of the guest's screens have. */

import { ordinal } from "../common/format.js";
import { brand } from "../common/icons.js";
import { html } from "../common/lit.js";

export const waiting = html`<div class="waiting" aria-hidden="true"><i></i><i></i><i></i></div>`;

/** Frame a screen for someone who has no seat. @param {unknown} content */
export const entrance = (content) => html`<main class="entrance">${brand}${content}</main>`;

/** @param {string} label @param {unknown} value */
export const tally = (label, value) =>
  html`
    <div class="tally">
      <dt class="eyebrow">${label}</dt>
      <dd class="number">${value}</dd>
    </div>
  `;

/** @param {number} place */
export const medal = (place) =>
  html`<div class="medal number pop place-${place}" aria-hidden="true">${ordinal(place)}</div>`;
