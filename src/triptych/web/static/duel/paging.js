/** Long lists on the projector, where nobody can scroll: they turn their own pages. */

import { html, nothing } from "../common/lit.js";

const PAGE_MS = 8000;

let timeout = 0;

/**
 * Return the share of `items` that is due on show, with a caption, and redraw when the next is due.
 * @template Item
 * @param {Item[]} items
 * @param {number} most on one page
 * @param {() => void} redraw
 */
export function currentPage(items, most, redraw) {
  const count = Math.ceil(items.length / most);
  clearTimeout(timeout);
  if (count <= 1) return { shown: items, caption: nothing };
  const now = Date.now();
  timeout = setTimeout(redraw, PAGE_MS - now % PAGE_MS);
  const index = Math.floor(now / PAGE_MS) % count;
  return {
    shown: items.slice(index * most, (index + 1) * most),
    caption: html`<span class="chip">Page ${index + 1} of ${count}</span>`,
  };
}
