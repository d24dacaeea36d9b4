/** The choice of where some questions go: to a new pack, or to the end of one that there is. */

import { html, nothing } from "../common/lit.js";
import { menu, ownPacks, page, valueOf } from "./page.js";

/** @typedef {{pack: string, newName: string}} Destination `pack` is "" for a new one */

const LONGEST_NAME = 40;

/**
 * Make a name that no pack has yet.
 * @param {string} words
 */
export function suggestedName(words) {
  const taken = new Set(page.list.packs.map(({ name }) => name.toLowerCase()));
  for (let number = 1;; number++) {
    const suffix = number > 1 ? ` ${number}` : "";
    const name = [...words].slice(0, LONGEST_NAME - suffix.length).join("").trim() + suffix;
    if (!taken.has(name.toLowerCase())) return name;
  }
}

/** @param {Destination} to */
export function destinationFields(to) {
  /** @type {[string, string][]} */
  const packs = ownPacks().map(({ name }) => [name, name]);
  const choose = (/** @type {string} */ pack) => {
    to.pack = pack;
    page.redraw();
  };
  const name = html`
    <label class="field">
      <span>Name</span>
      <input dir="auto" maxlength=${LONGEST_NAME} .value=${to.newName}
        @input=${(/** @type {Event} */ event) => to.newName = valueOf(event)}>
    </label>
  `;
  return html`
    <label class="field">
      <span>Put them in</span>${menu(
        "Put them in",
        [["", "A new pack"], ...packs],
        to.pack,
        choose,
      )}
    </label>
    ${to.pack ? nothing : name}
  `;
}
