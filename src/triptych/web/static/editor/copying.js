/** Copying the ticked questions of the built-in pack into one of the host's own. */

/** @import { OpenPack } from "./open_pack.js" */

import { counted } from "../common/format.js";
import { icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { destinationFields } from "./destination.js";
import { attempt, createPack, following, loadList, ownPacks, packAddress } from "./page.js";
import { tick } from "./question_list.js";
import { allSaved, newId, newVersion, save } from "./saving.js";

const to = { pack: "", newName: "My questions" };
let copied = { count: 0, pack: "" };

/**
 * Have the next copies go to this pack, unless the host chooses another.
 * @param {string} pack
 */
export function copyInto(pack) {
  to.pack = pack;
  copied = { count: 0, pack };
}

/** @param {OpenPack} from */
async function copy(from) {
  const questions = [...from.ticked.values()];
  if (!ownPacks().some(({ name }) => name === to.pack)) to.pack = await createPack(to.newName);
  for (const question of questions) {
    const edit = { id: newId(), version: newVersion(), seen: null, at: null, question };
    save(to.pack, { type: "put", ...edit });
  }
  from.ticked.clear();
  await allSaved();
  await loadList();
  copied = { count: questions.length, pack: to.pack };
}

/** @param {OpenPack} pack */
export function drawCopying(pack) {
  const { size } = pack.ticked, isAll = pack.rows.every(({ id }) => pack.ticked.has(id));
  const done = html`Copied ${counted(copied.count, "question")} to
    <a href=${packAddress(copied.pack)} @click=${following(copied.pack)}>${copied.pack}</a>.`;
  return html`
    <section class="card form copying" aria-label="Copying">
      <h2>Copy into your own pack</h2>
      <p class="quiet">Search, and tick the questions that you want. You can change the copies.</p>
      <button class="button" @click=${() => tick(pack, pack.rows, !isAll)}>
        ${isAll ? "Untick" : "Tick"} all on this page
      </button>
      ${destinationFields(to)}
      <button class="button primary" ?disabled=${!size} @click=${() => attempt(() => copy(pack))}>
        ${icon("copy")}Copy ${size ? counted(size, "question") : "questions"}
      </button>
      <p role="status">${copied.count ? done : nothing}</p>
    </section>
  `;
}
