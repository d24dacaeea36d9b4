/** One pack: its name and buttons, its questions, the form, and the card as a guest sees it. */

/** @import { Question } from "types/trivia/question.d.ts" */
/** @import { OpenPack } from "./open_pack.js" */

import { counted } from "../common/format.js";
import { download, hostFetch, hostJson } from "../common/host.js";
import { icon } from "../common/icons.js";
import { html, keyed, nothing } from "../common/lit.js";
import { confirmed, notify } from "../common/notices.js";
import { explanation, questionCard } from "../common/question.js";
import { drawCopying } from "./copying.js";
import { drawForm } from "./form.js";
import {
  address,
  attempt,
  following,
  go,
  packAddress,
  packTitle,
  pictureAddress,
  tool,
  valueOf,
} from "./page.js";
import { drawQuestionList } from "./question_list.js";
import { allSaved, redirect } from "./saving.js";
import { beginUpload } from "./upload.js";

/** @type {Promise<unknown>} A press that takes the focus from the name must wait for this. */
let renaming = Promise.resolve();

/** @param {OpenPack} pack @param {() => Promise<unknown>} action */
const onceSaved = (pack, action) => () =>
  attempt(async () => {
    await renaming;
    await allSaved();
    if (pack.totals.entries > pack.totals.drafts) await action();
    else notify("Finish a question first. It needs two options or more, and a right answer.");
  });

/** @param {OpenPack} pack @param {Event} event */
function rename(pack, event) {
  const field = /** @type {HTMLInputElement} */ (event.target), to = valueOf(event);
  renaming = attempt(async () => {
    await allSaved();
    const old = pack.name, path = address("api/packs/rename", { pack: old, to });
    pack.name = await hostJson(path, { method: "POST" });
    if (pack.name !== old) redirect(old, pack.name); // whatever was typed meanwhile
    if (field.isConnected) history.replaceState(null, "", packAddress(pack.name));
  }).then(() => field.value = pack.name);
}

/** @param {string} name */
export async function deletePack(name) {
  const consequence = "All its questions are deleted. This cannot be undone.";
  if (!await confirmed(`Delete “${name}”?`, consequence, "Delete")) return;
  await attempt(async () => {
    await redirect(name, null);
    await hostFetch(address("api/packs", { pack: name }), { method: "DELETE" });
    await go("");
  });
}

/** @param {OpenPack} pack */
function titleBar(pack) {
  const { entries, drafts } = pack.totals;
  const play = onceSaved(pack, () => Promise.resolve(location.assign(playAddress(pack.name))));
  const save = onceSaved(pack, async () => {
    await download(address("api/packs/export", { pack: pack.name }), `${pack.name}.json`);
    if (pack.totals.drafts) notify("Drafts are left out of an export.");
  });
  const name = html`
    <h1 class="unseen" tabindex="-1">${pack.name}</h1>
    <input id="name" class="display" aria-label="The pack's name" title="Rename" dir="auto"
      maxlength="40" autocomplete="off" .value=${pack.name}
      @change=${(/** @type {Event} */ event) => rename(pack, event)}>
  `;
  const own = html`
    <button class="button" @click=${() => beginUpload(null, pack.name)}>${icon(
      "upload",
    )}Import</button>
    <button class="button" @click=${save}>${icon("download")}Export</button>
    ${tool("trash", "Delete the pack", () => renaming.then(() => deletePack(pack.name)))}
  `;
  return html`
    <div class="title-bar">
      <a class="button bare square" href="questions" aria-label="All packs" title="All packs"
        @click=${following("")}>${icon("back")}</a>
      ${pack.isBuiltin ? html`<h1 tabindex="-1">${packTitle(pack.name)}</h1>` : name}
      <span class="quiet count">${counted(entries - drafts, "question")}</span>
      <span class="push"></span>
      ${pack.isBuiltin ? nothing : own}
      <button class="button primary" @click=${play}>${icon("play")}Play</button>
    </div>
  `;
}

/** @param {string} pack */
export const playAddress = (pack) => address("host", { pack });

/** @param {Question} question */
function preview(question) {
  const filled = question.options.flatMap((text, index) => text.trim() ? [{ text, index }] : []);
  const card = {
    text: question.text.trim() || "Your question",
    picture: pictureAddress(question),
    options: filled.map(({ text }) => text),
  };
  const right = filled.find(({ index }) => index === question.right);
  return html`
    <section class="preview" aria-label="Preview">
      <h2 class="eyebrow">On a phone</h2>
      <div class="phone" tabindex="0" role="group" aria-label="The card">
        <div aria-hidden="true">
          ${questionCard(card)}
          ${explanation(
            [right && `✓ ${right.text}`, question.explanation].filter(Boolean).join("\n"),
          )}
        </div>
      </div>
    </section>
  `;
}

/** @param {OpenPack} pack */
function undoBar(pack) {
  const last = pack.deleted.at(-1);
  const bar = html`
    <span dir="auto">Deleted “${last?.question.text.trim() || "New question"}”</span>
    <button class="button" @click=${() => pack.undo()}>${icon("undo")}Undo</button>
  `;
  return html`<div class="undo" role="status">${last ? bar : nothing}</div>`;
}

/** @param {OpenPack} pack */
export function drawPack(pack) {
  const { open } = pack;
  const form = open ? keyed(open, drawForm(pack, open)) : html`<div></div>`;
  return html`
    <main class="workshop">
      ${titleBar(pack)} ${drawQuestionList(pack)} ${pack.isBuiltin ? drawCopying(pack) : form}
      <div class="beside">${open ? preview(open.question) : nothing}${undoBar(pack)}</div>
    </main>
  `;
}
