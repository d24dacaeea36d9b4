/** The podium: third, second and then first rise in turn, under confetti. */

import { figure } from "../common/format.js";
import { icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { badge } from "../common/question.js";

/** @import { HostPodium, Standing } from "types/party/views.d.ts" */
/** @import { HostPage } from "./main.js" */

const RISERS = 3;

const CONFETTI = Array.from({ length: 60 }, (_, index) => {
  const flight = `--x: ${Math.random()}; --lag: ${Math.random()}; --sway: ${Math.random() - 0.5}`;
  return html`<i class="colour-${index % 6}" .style=${flight}></i>`;
});

/** @param {Standing} standing */
const riser = ({ seat, name, points, place }) =>
  html`
    <li class="place-${place}">
      <div class="winner">
        ${place === 1 ? icon("trophy") : nothing}${badge(seat)}
        <bdi class="display fit">${name}</bdi>
      </div>
      <div class="riser number"><span class="place">${place}</span>${figure(points)}</div>
    </li>
  `;

/** @param {Standing} standing */
const runnerUp = ({ seat, name, points, place }) =>
  html`
    <li class="chip">
      <span class="number quiet">${place}</span>${badge(
        seat,
      )}<bdi>${name}</bdi><span class="number">${figure(points)}</span>
    </li>
  `;

/** @param {HostPodium} screen @param {HostPage} page */
export function draw({ top }, page) {
  if (!top.some((line) => line.points)) {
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
        <p class="eyebrow"><bdi>${page.view.title}</bdi></p>
        <h1>The winners</h1>
      </div>
      <ol class="plain risers">${top.slice(0, RISERS).map(riser)}</ol>
      <ol class="plain row runners-up">${top.slice(RISERS).map(runnerUp)}</ol>
    </div>
  `;
}
