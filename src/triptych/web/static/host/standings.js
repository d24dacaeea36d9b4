/** A table of points, whose lines climb from where they last stood while their points count up. */

import { figure } from "../common/format.js";
import { icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { badge } from "../common/question.js";

/** @import { Standing } from "types/party/views.d.ts" */

const COUNTING_MS = 1200;

class CountingNumber extends HTMLElement {
  from = 0;
  #to = 0;
  #began = performance.now();

  /** @param {number} value */
  set to(value) {
    this.#to = value;
    queueMicrotask(() => this.#count()); // once `from` is set too
  }

  #count() {
    const still = matchMedia("(prefers-reduced-motion)").matches;
    const left = still ? 0 : Math.max(0, 1 - (performance.now() - this.#began) / COUNTING_MS);
    this.textContent = figure(Math.round(this.#to - (this.#to - this.from) * left ** 2));
    if (left) requestAnimationFrame(() => this.#count());
  }
}

customElements.define("counting-number", CountingNumber);

/** The latest of each table, and how it stood the time before. @type {Map<string, {occasion: number, lines: Standing[], before: Standing[]}>} */
const tables = new Map();

/**
 * @param {Standing[]} lines
 * @param {string} table its name
 * @param {number} occasion counts the table's showings from 1
 */
export function standings(lines, table, occasion) {
  const last = tables.get(table);
  const before = last?.occasion === occasion
    ? last.before
    : last && last.occasion < occasion
    ? last.lines
    : [];
  tables.set(table, { occasion, lines, before });

  /** @param {Standing} standing @param {number} index */
  function line({ seat, name, points, place, moved }, index) {
    const was = before.findIndex((each) => each.seat === seat);
    const from = before[was]?.points ?? (occasion === 1 ? 0 : points);
    return html`
      <li class="place-${place} ${was < 0 ? "entering" : ""}" .style=${`--climb: ${
        was < 0 ? 1 : was - index
      }`}>
        <span class="number place">${place}</span>${badge(seat)}<bdi>${name}</bdi>
        ${moved > 0
          ? html`<span class="good climbed">${
            icon("up")
          }<span class="unseen">up</span>${moved}</span>`
          : nothing}
        <counting-number class="number push" .from=${from} .to=${points}></counting-number>
      </li>
    `;
  }
  return html`<ol class="plain standings">${lines.map(line)}</ol>`;
}
