/** The list of a pack's questions: searching, paging, and putting them in order. */

/** @import { OpenPack, Row } from "./open_pack.js" */

import { counted, figure } from "../common/format.js";
import { icon } from "../common/icons.js";
import { classes, html, nothing } from "../common/lit.js";
import { beginQuestion } from "./form.js";
import { attempt, focusOn, page, tool, valueOf } from "./page.js";

const SEARCH_MS = 200;
const OPEN = ".rows [aria-current=true]";

/** @type {{row: Row, over: Row} | null} */
let drag = null;
let searchTimer = 0;

/** @param {OpenPack} pack @param {number} start */
function turnTo(pack, start) {
  if (!pack.open?.version) pack.open = null;
  return attempt(() => pack.load(start));
}

/** @param {OpenPack} pack @param {Row} row */
function select(pack, row) {
  pack.open = row;
  page.redraw();
}

/** @param {OpenPack} pack @param {Row} row @param {KeyboardEvent} event */
function press(pack, row, event) {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key], canEdit = !pack.isBuiltin;
  if (step && event.altKey && canEdit) pack.move(row, row.index + step);
  else if (step) select(pack, pack.rows[pack.rows.indexOf(row) + step] ?? row);
  else if (event.key === "Delete" && canEdit) pack.remove(row);
  else if (event.key === " ") tick(pack, [row], !pack.ticked.has(row.id));
  else if (event.key !== "Enter") return;
  event.preventDefault();
  focusOn(event.key === "Enter" ? "#text" : OPEN);
}

/** @param {OpenPack} pack @param {Row[]} rows @param {boolean} on */
export function tick(pack, rows, on) {
  if (!pack.isBuiltin) return;
  for (const { id, question } of rows) on ? pack.ticked.set(id, question) : pack.ticked.delete(id);
  page.redraw();
}

/** @param {OpenPack} pack @param {Row} row */
function drawRow(pack, row) {
  const { text, options, right, picture } = row.question, isOpen = row === pack.open;
  const isTarget = drag?.over === row && drag.row !== row;
  const side = isTarget && drag ? (drag.row.index < row.index ? "after" : "before") : "";
  const setDrag = (/** @type {typeof drag} */ value) => {
    drag = value;
    page.redraw();
  };
  const start = (/** @type {DragEvent} */ event) => {
    event.dataTransfer?.setData("application/x-question", row.id); // or Firefox will not drag
    drag = { row, over: row };
  };
  const over = (/** @type {DragEvent} */ event) => {
    if (!drag) return;
    event.preventDefault();
    if (drag.over !== row) setDrag({ ...drag, over: row });
  };
  const isTicked = pack.ticked.has(row.id);
  const handle = pack.isBuiltin
    ? html`<label class="check"><input type="checkbox" aria-label="Copy: ${text}"
        tabindex=${isOpen ? 0 : -1} .checked=${isTicked}
        @change=${() => tick(pack, [row], !isTicked)}></label>`
    : icon("grip");
  return html`
    <li class=${classes({ open: isOpen, [side]: side })} @dragstart=${start} @dragover=${over}
      @drop=${() => drag && pack.move(drag.row, row.index)} @dragend=${() => setDrag(null)}>
      <span class="handle" draggable=${!pack.isBuiltin}>${handle}</span>
      <button aria-current=${isOpen} tabindex=${isOpen ? 0 : -1} draggable=${!pack.isBuiltin}
        @click=${() => select(pack, row)}
        @keydown=${(/** @type {KeyboardEvent} */ event) => press(pack, row, event)}>
        <span class="number quiet">${figure(row.index + 1)}</span>
        <span class="words">
          <span dir="auto">${text.trim() || "New question"}</span>
          <small dir="auto">${options[right] ?? ""}</small>
        </span>
        ${picture ? icon("picture") : nothing}
        ${row.problem ? html`<span class="chip draft">Draft</span>` : nothing}
      </button>
    </li>
  `;
}

/** @param {OpenPack} pack */
function pager(pack) {
  const { start, found, page_length: length } = pack.paging;
  if (found <= length) return nothing;
  const end = Math.min(start + length, found);
  const jump = (/** @type {Event} */ event) =>
    turnTo(pack, Math.max(0, Math.round(Number(valueOf(event))) - 1) * length);
  return html`
    <div class="pager">
      ${tool("back", "Earlier questions", () => turnTo(pack, start - length), start > 0)}
      <label class="quiet">
        Page <input type="number" min="1" .value=${`${start / length + 1}`} @change=${jump}>
        of ${figure(Math.ceil(found / length))}
      </label>
      ${tool("back", "Later questions", () => turnTo(pack, end), end < found)}
    </div>
  `;
}

/** @param {OpenPack} pack */
function filters(pack) {
  const { filter, totals } = pack;
  const search = (/** @type {Event} */ event) => {
    filter.search = valueOf(event);
    clearTimeout(searchTimer);
    searchTimer = setTimeout(() => turnTo(pack, 0), SEARCH_MS);
  };
  const toggleDrafts = () => {
    filter.drafts = !filter.drafts;
    turnTo(pack, 0);
  };
  const drafts = html`<button class="button" aria-pressed=${filter.drafts} @click=${toggleDrafts}>
    ${counted(totals.drafts, "draft")}</button>`;
  return html`
    <div class="filters">
      <input type="search" aria-label="Search the questions" placeholder="Search"
        .value=${filter.search} @input=${search}>
      ${totals.drafts || filter.drafts ? drafts : nothing}
    </div>
  `;
}

/** @param {OpenPack} pack */
export function drawQuestionList(pack) {
  const blank = pack.open && !pack.open.version ? [pack.open] : [];
  const rows = [...blank, ...pack.rows].sort((a, b) => a.index - b.index);
  const add = html`
    <button class="button" @click=${() => beginQuestion(pack, pack.totals.entries)}>
      ${icon("plus")}Add a question
    </button>
  `;
  return html`
    <section class="card listing" aria-label="Questions">
      ${filters(pack)}
      ${rows.length
        ? html`<ol class="rows plain">${rows.map((row) => drawRow(pack, row))}</ol>`
        : html`<p class="rows quiet none" role="status">No question matches.</p>`}
      ${pager(pack)} ${pack.isBuiltin ? nothing : add}
    </section>
  `;
}

/** @type {Row | null} */
let shown = null;
let shownAt = -1;

/**
 * Scroll the list to the open question, if that has changed or moved.
 * @param {Row | null} open
 */
export function keepInView(open) {
  if (open === shown && open?.index === shownAt) return;
  [shown, shownAt] = [open, open?.index ?? -1];
  document.querySelector(OPEN)?.scrollIntoView({ block: "nearest" });
}
