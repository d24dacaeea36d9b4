/** What the editor's parts share: the list of packs, addresses, and a way to draw again. */

/** @import { PackList } from "types/web/editor.d.ts" */
/** @import { Question } from "types/trivia/question.d.ts" */
/** @import { IconName } from "../common/icons.js" */

import { hostJson, RequestFailed } from "../common/host.js";
import { icon } from "../common/icons.js";
import { html } from "../common/lit.js";
import { notify } from "../common/notices.js";

export const BUILTIN = "builtin";

export const page = {
  redraw() {},
  /** Fetch and draw whatever the address names. */
  async follow() {},
  /** @type {PackList} */
  list: { packs: [], largest_upload: Infinity },
};

export async function loadList() {
  page.list = await hostJson("api/packs");
}

export const ownPacks = () => page.list.packs.filter((p) => p.name !== BUILTIN && !p.trouble);

/** @param {string} name */
export const packTitle = (name) => name === BUILTIN ? "General knowledge" : name;

/** @param {string} path @param {Record<string, unknown>} query */
export const address = (path, query) =>
  `${path}?${new URLSearchParams(Object.entries(query).map(([key, value]) => [key, `${value}`]))}`;

/** Return the name of the pack that the address has open, or "" for the list. */
export const addressedPack = () => new URLSearchParams(location.search).get("pack") ?? "";

/** @param {string} pack */
export const packAddress = (pack) => pack ? address("questions", { pack }) : "questions";

/** @param {string} pack or "" for the list */
export function go(pack) {
  if (pack !== addressedPack()) history.pushState(null, "", packAddress(pack));
  return page.follow();
}

/**
 * Make the handler of a link to a pack, which leaves a click for a new tab to the browser.
 * @param {string} pack
 */
export const following = (pack) => (/** @type {MouseEvent} */ event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(pack);
};

/**
 * Make an empty pack, and return the name that it was given.
 * @param {string} pack
 * @returns {Promise<string>}
 */
export const createPack = (pack) => hostJson(address("api/packs", { pack }), { method: "POST" });

/**
 * Do something that needs the server, say why if it fails, and draw the page again.
 * @param {() => Promise<unknown>} action
 */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof RequestFailed)) throw error;
    notify(error.message);
  }
  page.redraw();
}

/**
 * Refuse a file that is too large, before any of it is sent.
 * @param {Blob} file
 */
export function checkSize(file) {
  const most = page.list.largest_upload;
  if (file.size > most) throw new RequestFailed(`A file is ${most >> 20} MB at most.`, 413);
}

/** @param {(file: File) => void} chosen @param {string} [accept] */
export function chooseFile(chosen, accept = "") {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.onchange = () => input.files?.[0] && chosen(input.files[0]);
  input.click();
}

/** @param {string} selector */
export function focusOn(selector) {
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();
}

/** @param {Event} event */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** @param {Question} question */
export const pictureAddress = ({ picture }) => picture ? `data:image/webp;base64,${picture}` : "";

/**
 * Draw a button that shows only an icon.
 * @param {IconName} picture @param {string} label @param {() => unknown} press
 */
export const tool = (picture, label, press, enabled = true) =>
  html`
    <button class="button bare square" type="button" aria-label=${label} title=${label}
      aria-disabled=${!enabled} @click=${() => enabled && press()}>${icon(picture)}</button>
  `;

/**
 * @param {string} label @param {[string, string][]} choices each value, and its words
 * @param {string} chosen @param {(value: string) => void} choose
 */
export const menu = (label, choices, chosen, choose) =>
  html`
    <select aria-label=${label} @change=${(/** @type {Event} */ event) => choose(valueOf(event))}>
      ${choices.map(([value, words]) =>
        html`<option value=${value} .selected=${value === chosen}>${words}</option>`
      )}
    </select>
  `;
