/** The editor's page. Its address names the open pack; with none, it lists them. */

import { hostHeader, RequestFailed } from "../common/host.js";
import { html, keyed, nothing, render } from "../common/lit.js";
import { copyInto } from "./copying.js";
import { setPicture } from "./form.js";
import { OpenPack, reconcile } from "./open_pack.js";
import { drawPack } from "./pack.js";
import { addressedPack, focusOn, following, loadList, page } from "./page.js";
import { keepInView } from "./question_list.js";
import { saveFailure, saveStatus } from "./save_status.js";
import { flush, resume, saving } from "./saving.js";
import { drawShelf } from "./shelf.js";
import { beginUpload, drawUpload, endUpload, upload } from "./upload.js";

/** @type {OpenPack | null} */
let pack = null;
/** @type {RequestFailed | null} */
let failure = null;

/** @param {RequestFailed} failure */
const drawFailure = ({ message, status }) =>
  html`
    <main class="page">
      <section class="card stack nothing">
        <h1 tabindex="-1">Nothing to show</h1>
        <p>${message}</p>
        ${status === 0
          ? html`<button class="button primary" @click=${follow}>Try again</button>`
          : status === 401
          ? html`<a class="button primary" href=".">Join a party</a>`
          : html`<a class="button primary" href="questions" @click=${
            following("")
          }>See all packs</a>`}
      </section>
    </main>
  `;

function content() {
  if (failure) return drawFailure(failure);
  if (upload) return keyed(upload, drawUpload(upload));
  if (pack?.isLoaded) return keyed(pack, drawPack(pack));
  if (!pack && page.list.packs.length) return drawShelf();
  return html`
    <main class="page">
      <h1 class="eyebrow loading">Loading…</h1>
    </main>
  `;
}

/** Return the open pack, if it is one that can be changed. */
const editable = () => pack?.isLoaded && !pack.isBuiltin ? pack : null;

function draw() {
  const status = editable() && !upload ? saveStatus() : nothing;
  render(
    html`${hostHeader("Questions", status)}${saveFailure()}${content()}`,
    /** @type {HTMLElement} */ (document.getElementById("page")),
  );
  keepInView(pack?.open ?? null);
}

/** Fetch what is shown, which another tab may have changed. What is there stays if that fails. */
async function refresh() {
  resume();
  try {
    await flush();
    await Promise.all([loadList(), pack?.load()]);
    failure = null;
  } catch (error) {
    if (!(error instanceof RequestFailed)) throw error;
    if (!(pack ? pack.isLoaded : page.list.packs.length)) failure = error;
  }
  draw();
}

async function follow() {
  const name = addressedPack();
  if (pack && !pack.isBuiltin) copyInto(pack.name);
  pack = name ? new OpenPack(name) : null;
  failure = null;
  endUpload();
  draw();
  await refresh();
  if (document.activeElement === document.body) {
    focusOn(pack?.open?.version === null ? "#text" : "h1");
  }
}

/**
 * Take a file that was dropped or pasted: a picture for the open question, or else a quiz.
 * @param {File} file
 */
function take(file) {
  const open = editable();
  if (file.type.startsWith("image/") && open?.open && !upload) setPicture(open, open.open, file);
  else beginUpload(file, upload?.to.pack ?? open?.name);
}

/** @param {Event} event */
const isInField = ({ target }) => target instanceof Element && target.matches("input, textarea");

addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  document.body.classList.remove("dropping");
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  take(file);
});
addEventListener("paste", (event) => {
  // Office programs copy a picture of the text as well as the text.
  const text = event.clipboardData?.getData("text/plain"), file = event.clipboardData?.files[0];
  if (text && !isInField(event) && !upload) beginUpload(text, editable()?.name);
  else if (file && !text) take(file);
  else return;
  event.preventDefault();
});
addEventListener("keydown", (event) => {
  const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey);
  if (isUndo && !isInField(event) && !upload) editable()?.undo();
});
addEventListener("popstate", follow);
addEventListener("focus", refresh);
addEventListener("pageshow", (event) => event.persisted && refresh());

saving.onOutcome = (name, edit, outcome) => {
  const shown = pack?.name === name ? pack : null;
  shown?.heard(edit, outcome);
  reconcile(name, edit, outcome, shown);
};
saving.onAllSaved = (name, totals) => pack?.name === name && pack.allSaved(totals);
Object.assign(page, { redraw: draw, follow });
follow();
