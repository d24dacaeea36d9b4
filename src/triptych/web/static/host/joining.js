/** How guests get in: the QR code, the address and the party's code. */

import { hostJson } from "../common/host.js";
import { icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { notify } from "../common/notices.js";
import { recall, remember } from "../common/storage.js";
import { openDialog } from "./dialog.js";
import { select } from "./fields.js";

/** @import { PicturedLink } from "types/web/joining.d.ts" */
/** @import { HostPage } from "./main.js" */

const LOCKED = html`<p class="problem">${
  icon("lock")
} The door is locked. Unlock it in Guests.</p>`;

/** One for each of this computer's networks, the likeliest first. @type {PicturedLink[]} */
let links = [];

/** @param {string} code */
export async function loadLinks(code) {
  links = await hostJson(`api/join/${code}`);
}

/**
 * Leave the code out of a link, as it is shown apart.
 * @param {PicturedLink} link
 */
const addressOf = (link) => link.short.replace(/\/[A-Z]+$/, "");

export const chosenLink = () =>
  links.find((link) => addressOf(link) === recall("address")) ?? links[0];

/** @param {HostPage} page */
function networkChoice(page) {
  /** @type {[string, string][]} */
  const networks = links.map((link) => [addressOf(link), `${addressOf(link)} ${link.network}`]);
  return select("Network", networks, addressOf(chosenLink()), (address) => {
    remember("address", address);
    page.redraw();
  });
}

/** @param {HostPage} page */
export function invitation(page) {
  const link = chosenLink();
  const letters = [...page.code].map((letter, index) =>
    html`<span class="colour-${index}">${letter}</span>`
  );
  return html`
    <div class="invitation">
      ${page.view.locked ? LOCKED : html`<p class="quiet">Scan, or go to</p>`}
      <p class="address display fit">${addressOf(link)}</p>
      <p class="code display"><span class="unseen">and enter the code</span>${letters}</p>
      <a class="qr" href=${link.url} target="_blank" title="Open the guests' page">
        <img src=${link.qr} alt="QR code for ${link.url}">
      </a>
      ${links.length > 1 ? networkChoice(page) : nothing}
    </div>
  `;
}

/**
 * Keep the way in on the screen, for latecomers.
 * @param {HostPage} page
 */
export function joinReminder(page) {
  const enlarge = () => openDialog(page, "Come on in", invitation);
  return html`
    <button class="button reminder" title="Show the QR code" @click=${enlarge}>
      ${addressOf(chosenLink())} <span class="eyebrow">code</span> <b>${page.code}</b>
    </button>
  `;
}

/** Put the guests' link on the clipboard, in the one way that plain HTTP allows. */
export function copyLink() {
  const { url } = chosenLink();
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", url);
    event.preventDefault();
  };
  addEventListener("copy", fill, { once: true });
  notify(document.execCommand("copy") ? `Copied ${url}` : `The link is ${url}`);
}
