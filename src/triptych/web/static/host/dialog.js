/** The one dialog of the host's page. It is drawn with the page, so it follows the party. */

import { icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";

/** @import { HostPage } from "./main.js" */

/** @type {{title: string, draw: (page: HostPage) => unknown} | null} */
let shown = null;

const element = () => /** @type {HTMLDialogElement} */ (document.getElementById("dialog"));

/** @param {HostPage} page @param {string} title @param {(page: HostPage) => unknown} draw */
export function openDialog(page, title, draw) {
  shown = { title, draw };
  page.redraw();
  element().showModal();
}

export function closeDialog() {
  element().close();
}

function forget() {
  if (!element().open) shown = null;
}

/** @param {HostPage} page */
export const dialog = (page) =>
  html`
    <dialog id="dialog" aria-label=${shown?.title ?? nothing} @close=${forget}>
      <div class="row">
        <h2>${shown?.title}</h2>
        <button class="button bare square push" aria-label="Close" @click=${closeDialog}>
          ${icon("cross")}
        </button>
      </div>
      ${shown?.draw(page)}
    </dialog>
  `;
