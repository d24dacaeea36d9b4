/** The charts, which are drawn in CSS. Each has its figures beside it in words. */

/** @import { Counts, GuestRow } from "types/results/report.d.ts" */

import { counted, figure } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { OUTCOMES, percent } from "./parts.js";

const BANDS = 5;

/** Draw a ring in three parts, with the share right inside it. @param {Counts} counts */
export function ring(counts) {
  const all = counts.right + counts.wrong + counts.unanswered || 1;
  const stops = `--right: ${counts.right / all}turn; --answered: ${
    (counts.right + counts.wrong) / all
  }turn`;
  return html`
    <span class="ring" .style=${stops}>
      <b class="number">${percent(counts)}</b><span class="quiet"> right</span>
    </span>
  `;
}

/** Draw the share right, and a bar in three parts. @param {Counts} counts */
export const shareBar = (counts) =>
  html`
    <span class="share">
      <b class="number">${percent(counts)}</b>
      <span class="bar" aria-hidden="true">
        ${OUTCOMES.map((outcome) =>
          counts[outcome]
            ? html`<i class=${outcome} .style=${`flex: ${counts[outcome]}`}></i>`
            : nothing
        )}
      </span>
    </span>
  `;

/** Draw a bar that is filled up to a fraction. @param {number} fraction */
export const meter = (fraction) =>
  html`<span class="bar meter" aria-hidden="true"><i .style=${`width: ${
    100 * fraction
  }%`}></i></span>`;

/** Draw how many guests are in each fifth of the scale, by their share right. @param {GuestRow[]} guests */
export function histogram(guests) {
  const bands = Array(BANDS).fill(0), width = 100 / BANDS;
  for (const { counts: { share } } of guests) {
    if (share !== null) bands[Math.min(BANDS - 1, Math.floor(Math.round(share * 100) / width))]++;
  }
  const tallest = Math.max(1, ...bands);
  const columns = bands.map((count, band) => {
    const range = `${band * width}–${band === BANDS - 1 ? 100 : (band + 1) * width - 1}%`;
    return html`
      <li>
        <span class="unseen">${counted(count, "guest")} got</span>
        <b class="number" aria-hidden="true">${figure(count)}</b>
        <i .style=${`--height: ${count / tallest}`}></i>
        <span class="quiet">${range}</span>
      </li>
    `;
  });
  return html`<ol class="plain histogram">${columns}</ol>`;
}
