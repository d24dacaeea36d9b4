/** Importing a file or pasted text. Nothing is stored until the host has seen what it gives. */

/** @import { Ambiguity, Failed, Kept, Preview, TableStart } from "types/store/import_messages.d.ts" */
/** @import { Choices } from "./columns.js" */
/** @import { Destination } from "./destination.js" */

import { counted } from "../common/format.js";
import { hostJson, RequestFailed } from "../common/host.js";
import { icon, waiting } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { announce } from "../common/notices.js";
import { drawColumns } from "./columns.js";
import { destinationFields, suggestedName } from "./destination.js";
import {
  address,
  attempt,
  checkSize,
  chooseFile,
  focusOn,
  go,
  page,
  tool,
  valueOf,
} from "./page.js";
import { drawReading } from "./reading.js";
import { allSaved } from "./saving.js";

const TYPING_MS = 400;
const PROMPT = `Paste your questions here, or drop a file. For example:

1. Which planet has the widest rings?
A. Mars
B. Saturn
Answer: B`;

class Upload {
  /** @type {Choices} */
  choices = {};
  /** @type {Preview | Ambiguity | Failed | null} */
  answer = null;
  /** @type {TableStart | null} It stays when the chosen columns fail, so they can be put right. */
  table = null;
  isBusy = false;
  #changes = 0;
  #timer = 0;

  /** @param {File | string} source @param {string} pack */
  constructor(source, pack) {
    this.source = source;
    const stem = source instanceof File ? source.name.replace(/(.)\.[^.]*$/, "$1") : "My questions";
    /** @type {Destination} */
    this.to = { pack, newName: suggestedName(stem) };
  }

  /** @param {Choices} choices */
  choose(choices, delay = 0) {
    this.choices = choices;
    this.isBusy = true;
    this.#changes++;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#read(), delay);
    page.redraw();
  }

  async keep() {
    const { pack, newName } = this.to;
    this.isBusy = true;
    page.redraw();
    try {
      await allSaved();
      /** @type {Kept} */
      const kept = await this.#send("keep", { pack: pack || newName, new: !pack });
      await go(kept.name);
      focusOn(".title-bar .primary");
      announce(`Imported ${counted(kept.count, "question")}.`);
    } finally {
      this.isBusy = false;
    }
  }

  async #read() {
    const asked = this.#changes;
    const answer = this.source === "" ? null : await this.#send("preview").catch((error) => {
      if (!(error instanceof RequestFailed)) throw error;
      return { type: "Failed", reason: error.message, table: this.table };
    });
    if (asked !== this.#changes) return;
    Object.assign(this, { answer, table: answer?.table ?? null, isBusy: false });
    if (answer?.type === "Preview") announce(`${counted(answer.taken, "question")} found.`);
    page.redraw();
  }

  /** @param {string} step @param {Record<string, unknown>} [query] */
  async #send(step, query = {}) {
    const { source } = this, isFile = source instanceof File;
    const body = isFile ? source : new Blob([source]);
    checkSize(body);
    const choices = JSON.stringify(isFile ? this.choices : { ...this.choices, encoding: "utf-8" });
    return await hostJson(address(`api/uploads/${step}`, { choices, ...query }), { body });
  }
}

/** @type {Upload | null} */
export let upload = null;

/** @param {File | string | null} source null for text that is yet to be pasted */
export function beginUpload(source, pack = "") {
  upload = new Upload(source ?? "", pack);
  upload.choose({});
  focusOn(source ? "h1" : "#pasted");
}

export function endUpload() {
  upload = null;
}

/** @param {Upload} shown */
function textField(shown) {
  const type = (/** @type {Event} */ event) => {
    shown.source = valueOf(event);
    shown.choose(shown.source ? shown.choices : {}, TYPING_MS);
  };
  return html`
    <textarea id="pasted" aria-label="Your questions, as text" rows=${shown.answer ? 4 : 12}
      placeholder=${PROMPT} dir="auto"
      .value=${shown.source} @input=${type}></textarea>
  `;
}

/** @param {Upload} shown */
export function drawUpload(shown) {
  const { source, answer, table, choices, isBusy, to } = shown;
  const choose = (/** @type {Choices} */ chosen) => shown.choose(chosen);
  const taken = answer?.type === "Preview" ? answer.taken : 0;
  const anew = html`<button class="button" @click=${() => choose({})}>${
    icon("undo")
  }Start again</button>`;
  return html`
    <main class="page stack upload">
      <div class="title-bar">
        ${tool("back", "Cancel the import", page.follow)}
        <h1 tabindex="-1" dir="auto">${source instanceof File
          ? source.name
          : "Import questions"}</h1>
        <span class="push"></span>
        ${Object.keys(choices).length ? anew : nothing}
        <button class="button" @click=${() => chooseFile((file) => beginUpload(file, to.pack))}>
          ${icon("upload")}Choose a file
        </button>
      </div>
      ${source instanceof File ? nothing : textField(shown)}
      ${table ? drawColumns(table, choices, choose) : nothing}
      <div class="stack answer" aria-busy=${isBusy}>
        ${answer ? drawReading(answer, choose) : source ? waiting : nothing}
      </div>
      <div class="card lit keep" ?hidden=${!taken}>
        ${destinationFields(to)}
        <button class="button primary push" aria-disabled=${isBusy}
          @click=${() => isBusy || attempt(() => shown.keep())}>
          ${icon("check")}Keep ${counted(taken, "question")}
        </button>
      </div>
    </main>
  `;
}
