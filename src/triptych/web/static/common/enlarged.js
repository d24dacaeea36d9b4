/** A question's picture over the whole screen, where a diagram's small print can be read. */

import { icon } from "./icons.js";
import { html, render } from "./lit.js";

/** @type {HTMLDialogElement | undefined} */
let dialog;

/** @param {string} address */
export function enlarge(address) {
  dialog ??= document.body.appendChild(document.createElement("dialog"));
  Object.assign(dialog, { className: "enlarged", ariaLabel: "Picture", onclick: closeEnlarged });
  render(
    html`
      <img src=${address} alt="The picture, enlarged">
      <button class="button square" aria-label="Close">${icon("cross")}</button>
    `,
    dialog,
  );
  dialog.showModal();
}

export function closeEnlarged() {
  dialog?.close();
}
