/** Sorting, searching and paging a table that has a row for each guest. */

/** @import { GuestRow } from "types/results/report.d.ts" */

import { figure } from "../common/format.js";
import { icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { page, query } from "./page.js";

const PAGE_ROWS = 50;
const ALPHABET = new Intl.Collator(undefined, { numeric: true });

/** @type {Record<string, (a: GuestRow, b: GuestRow) => number>} ascending, by heading */
const ORDERS = {
  "Place": (a, b) => a.place - b.place,
  "Name": (a, b) => ALPHABET.compare(a.name, b.name),
  "Points": (a, b) => a.points - b.points,
  "Share right": (a, b) => (a.counts.share ?? -1) - (b.counts.share ?? -1),
  "Right": (a, b) => a.counts.right - b.counts.right,
  "Wrong": (a, b) => a.counts.wrong - b.counts.wrong,
  "Unanswered": (a, b) => a.counts.unanswered - b.counts.unanswered,
  "Time": (a, b) => a.time_ms - b.time_ms,
};

const UNTOUCHED = { id: "", by: "Place", ascending: true, search: "", first: 0 };
let state = UNTOUCHED;

/** @param {Partial<typeof UNTOUCHED>} changes */
function change(changes) {
  state = { ...state, first: 0, ...changes };
  page.redraw();
}

/** Return the guests that the search finds, in the order chosen. @param {GuestRow[]} guests */
export function sorted(guests) {
  if (state.id !== query("id")) state = { ...UNTOUCHED, id: query("id") };
  const { by, ascending, search } = state, sought = search.trim().toLocaleLowerCase();
  return guests
    .filter(({ name }) => name.toLocaleLowerCase().includes(sought))
    .sort((a, b) => ascending ? ORDERS[by](a, b) : ORDERS[by](b, a));
}

/** Draw a column's heading, which sorts by it. @param {string} by */
export function sortingHeading(by, classes = "") {
  const isSorted = state.by === by;
  const ascending = isSorted ? !state.ascending : by === "Place" || by === "Name";
  return html`
    <th scope="col" class=${classes} aria-sort=${isSorted
      ? state.ascending ? "ascending" : "descending"
      : nothing}>
      <button @click=${() => change({ by, ascending })}>${by}${icon(
        ascending === isSorted ? "down" : "up",
      )}</button>
    </th>
  `;
}

/** @param {number} count */
function pager(count) {
  const { first } = state, last = Math.min(count, first + PAGE_ROWS);
  return html`
    <span class="quiet push" role="status">${count
      ? `${figure(first + 1)}–${figure(last)} of ${figure(count)}`
      : "Nobody has that name"}</span>
    <button class="button" ?disabled=${!first} @click=${() =>
      change({ first: first - PAGE_ROWS })}>Previous</button>
    <button class="button" ?disabled=${last === count} @click=${() =>
      change({ first: last })}>More</button>
  `;
}

/**
 * Draw a table. A large room's has a search box, and one page of rows unless it is being printed.
 * @param {GuestRow[]} guests
 * @param {string} label
 * @param {(rows: GuestRow[]) => unknown} drawTable
 */
export function guestTable(guests, label, drawTable) {
  const found = sorted(guests);
  const rows = page.printing ? found : found.slice(state.first, state.first + PAGE_ROWS);
  /** @param {{target: HTMLInputElement}} event */
  const search = ({ target }) => change({ search: target.value });
  return html`
    ${guests.length > PAGE_ROWS
      ? html`<div class="row tools paging">
          <input type="search" aria-label="Find a guest" placeholder="Find a guest" .value=${state.search} @input=${search}>
          ${pager(found.length)}
        </div>`
      : nothing}
    <div class="scroller" role="group" aria-label=${label} tabindex="0">${drawTable(rows)}</div>
  `;
}
