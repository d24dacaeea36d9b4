/** Long lists on the projector, where nobody can scroll: they turn their own pages. */

import { html, nothing } from "../common/lit.js";

const PAGE_MS = 8000;

/** The list that is on show, and when its first page appeared. */
let showing = { list: "", since: 0 };
let timeout = 0;

/**
 * Return the share of `items` that is due on show, with a caption, and redraw when the next is due.
 * @template Item
 * @param {string} list its name; a new list starts at its first page
 * @param {Item[]} items
 * @param {number} most on one page
 * @param {() => void} redraw
 */
export function currentPage(list, items, most, redraw) {
  if (showing.list !== list) showing = { list, since: performance.now() };
  const count = Math.ceil(items.length / most);
  clearTimeout(timeout);
  if (count <= 1) return { shown: items, size: items.length, caption: nothing };
  const passed = performance.now() - showing.since;
  timeout = setTimeout(redraw, PAGE_MS - passed % PAGE_MS);
  const [index, size] = [Math.floor(passed / PAGE_MS) % count, Math.ceil(items.length / count)];
  return {
    shown: items.slice(index * size, (index + 1) * size),
    size,
    caption: html`<span class="chip">Page ${index + 1} of ${count}</span>`,
  };
}
