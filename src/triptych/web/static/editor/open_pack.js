/** The pack that is open: one page of its questions, changed here at once and then saved. */

/** @import { Question } from "types/trivia/question.d.ts" */
/** @import { Outcome, Put } from "types/store/pack_edits.d.ts" */
/** @import { QuestionPage, Totals } from "types/web/editor.d.ts" */
/** @import { Edit } from "./saving.js" */

import { hostJson } from "../common/host.js";
import { announce, notify } from "../common/notices.js";
import { address, attempt, BUILTIN, page } from "./page.js";
import { flush, hasUnsaved, newId, newVersion, save, withdraw } from "./saving.js";

/**
 * @typedef {object} Row
 * @property {number} index in the whole pack
 * @property {string} id
 * @property {Put["seen"]} version null until something has been typed in it
 * @property {string} problem why it is a draft
 * @property {Question} question
 */

const CHANGED = "Another tab changed that question too, so yours is kept as a copy below it.";

export class OpenPack {
  /** @type {Row[]} */
  rows = [];
  /** @type {Row | null} The question in the form. */
  open = null;
  /** @type {Row[]} Those that Undo can bring back. */
  deleted = [];
  /** @type {Map<string, Question>} Those to be copied, by id. */
  ticked = new Map();
  /** @type {Totals} */
  totals = { entries: 0, drafts: 0 };
  filter = { search: "", drafts: false };
  paging = { start: 0, found: 0, page_length: 1 };
  isLoaded = false;
  #changes = 0;
  #isStale = false;

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  get isBuiltin() {
    return this.name === BUILTIN;
  }

  get isFiltered() {
    return Boolean(this.filter.search.trim() || this.filter.drafts);
  }

  /** Fetch the page that has the `start`th question, once all that was typed has been saved. */
  async load(start = this.isFiltered ? this.paging.start : this.open?.index ?? 0) {
    await flush();
    this.#isStale = true;
    if (hasUnsaved(this.name)) return;
    const asked = ++this.#changes;
    /** @type {QuestionPage} */
    const { name, totals, rows, ...paging } = await hostJson(
      address("api/packs/questions", { pack: this.name, start, ...this.filter }),
    );
    if (asked !== this.#changes) return;
    const { open } = this;
    Object.assign(this, { name, totals, paging, isLoaded: true });
    this.#isStale = false;
    // The open question stays as it was typed, though the server has tidied its spaces.
    this.rows = rows.map(([index, entry]) =>
      entry.id === open?.id && `${entry.version}` === `${open.version}`
        ? Object.assign(open, { index })
        : { index, ...entry }
    );
    if (open && !open.version) return;
    this.open = this.rows.find((row) => row.id === open?.id) ?? this.rows[0] ?? null;
    if (!totals.entries) this.begin(0);
  }

  /**
   * Open a blank question. It joins the pack when something is typed in it.
   * @param {number} index
   */
  begin(index) {
    const { category, difficulty, seconds } = this.open?.question ?? {};
    const question = { text: "", options: [], right: -1, category, difficulty, seconds };
    this.open = { index, id: newId(), version: null, problem: "", question };
    if (this.isFiltered || index > this.paging.start + this.rows.length) {
      this.filter = { search: "", drafts: false };
      attempt(() => this.load());
    }
  }

  /** @param {Row} row @param {Partial<Question>} changes */
  change(row, changes) {
    const seen = row.version;
    if (!seen) this.#insert(row);
    row.question = { ...row.question, ...changes };
    row.version = newVersion();
    const { id, version, index: at, question } = row;
    this.#save({ type: "put", id, version, seen, at, question });
  }

  /** @param {Row} row */
  duplicate(row) {
    this.open = { ...row, id: newId(), version: null, index: row.index + 1 };
    this.change(this.open, {});
    announce(`Duplicated as question ${row.index + 2}.`);
  }

  /** @param {Row} row */
  remove(row) {
    if (row.version) {
      this.#takeOut(row);
      this.deleted.push(row);
      this.#save({ type: "remove", id: row.id, version: newVersion(), seen: row.version });
    }
    this.open = this.rows.find((each) => each.index >= row.index) ?? this.rows.at(-1) ?? null;
    if (!this.totals.entries) this.begin(0);
    page.redraw();
  }

  undo() {
    const row = this.deleted.pop();
    if (!row) return;
    this.open = { ...row, version: null, index: Math.min(row.index, this.totals.entries) };
    this.change(this.open, {});
    announce("The question is back.");
  }

  /** @param {Row} row @param {number} to */
  move(row, to) {
    if (!row.version || to === row.index || !(to >= 0 && to < this.totals.entries)) return;
    this.#takeOut(row);
    this.#insert(Object.assign(row, { index: to }));
    this.open = row;
    this.#save({ type: "move", id: row.id, to });
    announce(`Moved to place ${to + 1}.`);
  }

  /** @param {Edit} edit @param {Outcome} outcome */
  heard(edit, { result, problem }) {
    const row = this.rows.find(({ id }) => id === edit.id);
    if (row && edit.type === "put" && result !== "conflict") row.problem = problem;
    if (result === "conflict") this.deleted = this.deleted.filter(({ id }) => id !== edit.id);
    this.#isStale ||= result !== "saved";
  }

  /** @param {Totals} totals */
  allSaved(totals) {
    this.totals = totals;
    if (this.#isStale) attempt(() => this.load());
  }

  /** @param {Edit} edit */
  #save(edit) {
    this.#changes++;
    save(this.name, edit);
    page.redraw();
  }

  /** @param {Row} row */
  #insert(row) {
    for (const other of this.rows) if (other.index >= row.index) other.index++;
    this.rows = [...this.rows, row].sort((a, b) => a.index - b.index);
    this.totals.entries++;
    this.#isStale = true;
  }

  /** @param {Row} row */
  #takeOut(row) {
    this.rows = this.rows.filter((other) => other !== row);
    for (const other of this.rows) if (other.index > row.index) other.index--;
    this.totals.entries--;
    this.#isStale = true;
  }
}

/**
 * Deal with an edit that met someone else's. Both are kept, and the host is told.
 * @param {string} pack @param {Edit} edit @param {Outcome} outcome
 * @param {OpenPack | null} shown that pack, if it is open
 */
export function reconcile(pack, edit, { result }, shown) {
  if (result === "restored") notify("That question had been deleted elsewhere. It is back.");
  if (result !== "conflict") return;
  if (edit.type !== "put") return notify("Another tab changed that question, so it was kept.");
  const mine = withdraw(edit.id).filter((each) => each.type === "put").at(-1) ?? edit;
  const copy = { ...mine, id: newId(), seen: null, at: mine.at === null ? null : mine.at + 1 };
  const row = shown?.rows.find(({ id }) => id === edit.id);
  if (row) Object.assign(row, { id: copy.id, index: row.index + 1 });
  save(pack, copy);
  notify(CHANGED);
}
