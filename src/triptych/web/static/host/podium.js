/** The podium: third, second and then first rise in turn, under confetti. */

import { figure } from "../common/format.js";
import { icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { badge } from "../common/question.js";

/** @import { Standing } from "types/party/views.d.ts" */
/** @import { HostView } from "types/party/pages.d.ts" */
/** @import { Page } from "../common/screens.js" */

const RISERS = 3;

const CONFETTI = Array.from({ length: 60 }, (_, index) => {
  const flight = `--x: ${Math.random()}; --lag: ${Math.random()}; --sway: ${Math.random() - 0.5}`;
  return html`<i class="colour-${index % 6}" .style=${flight}></i>`;
});

/**
 * @typedef {Omit<Standing, "moved"> & {score?: string}} Placed a tournament's has a score to show
 */

/** @param {Placed} standing */
const riser = ({ seat, name, points, place, score }) =>
  html`
    <li class="place-${place}">
      <div class="winner">
        ${place === 1 ? icon("trophy") : nothing}${badge(seat)}
        <bdi class="display fit">${name}</bdi>
      </div>
      <div class="riser number"><span class="place">${place}</span>${score ?? figure(points)}</div>
    </li>
  `;

/** @param {Placed} standing */
const runnerUp = ({ seat, name, points, place, score }) =>
  html`
    <li class="chip">
      <span class="number quiet">${place}</span>
      ${badge(seat)}<bdi>${name}</bdi>
      <span class="number">${score ?? figure(points)}</span>
    </li>
  `;

/**
 * @param {{top: Placed[]}} screen
 * @param {Page<HostView>} page
 * @param {{eyebrow?: string, heading?: string, note?: string}} [words]
 */
export function draw({ top }, page, words = {}) {
  const { eyebrow = page.view.title, heading = "The winners", note = "" } = words;
  if (!top.some((line) => line.points || line.score)) {
    return html`
      <div class="podium empty">
        <h1>No points this time</h1>
      </div>
    `;
  }
  return html`
    <div class="podium">
      <div class="confetti" aria-hidden="true">${CONFETTI}</div>
      <div class="title">
        <p class="eyebrow"><bdi>${eyebrow}</bdi></p>
        <h1>${heading}</h1>
        <p class="quiet">${note}</p>
      </div>
      <ol class="plain risers">${top.slice(0, RISERS).map(riser)}</ol>
      <ol class="plain row runners-up">${top.slice(RISERS).map(runnerUp)}</ol>
    </div>
  `;
}
