/** A table of points, whose lines climb from where they last stood while their points count up. */

import { figure } from "../common/format.js";
import { climbed } from "../common/icons.js";
import { html } from "../common/lit.js";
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

/** The lines of each table, on each occasion that it was shown. @type {Map<string, Standing[]>} */
const shown = new Map();

/**
 * @param {Standing[]} lines
 * @param {string} table its name
 * @param {number} occasion counts the table's showings from 1
 */
export function standings(lines, table, occasion) {
  const before = shown.get(`${table} ${occasion - 1}`) ?? [];
  shown.set(`${table} ${occasion}`, lines);

  /** @param {Standing} standing @param {number} index */
  function line({ seat, name, points, place, moved }, index) {
    const was = before.findIndex((each) => each.seat === seat);
    const from = before[was]?.points ?? (occasion === 1 ? 0 : points);
    const style = `place-${place} ${was < 0 ? "entering" : ""}`;
    return html`
      <li class=${style} .style=${`--climb: ${was - index}`}>
        <span class="number place">${place}</span>
        ${badge(seat)}<bdi>${name}</bdi>${climbed(moved)}
        <counting-number class="number push" .from=${from} .to=${points}></counting-number>
      </li>
    `;
  }
  return html`<ol class="plain standings">${lines.map(line)}</ol>`;
}
