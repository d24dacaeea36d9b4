/** A result at a glance: the share right, the spread of the guests, and the most missed questions. */

/** @import { QuestionRow, Report } from "types/results/report.d.ts" */
/** @import { MissedPack } from "types/web/results.d.ts" */

import { counted } from "../common/format.js";
import { hostJson } from "../common/host.js";
import { icon } from "../common/icons.js";
import { html } from "../common/lit.js";
import { histogram, ring } from "./charts.js";
import { onPress, page } from "./page.js";
import { percent, tally } from "./parts.js";

const LISTED = 3;

/** @type {Map<string, MissedPack>} the packs made here, by result */
const packs = new Map();

/** @param {string} id */
async function makePack(id) {
  packs.set(id, await hostJson(`api/results/${id}/missed-pack`, { method: "POST" }));
  page.redraw();
  document.getElementById("play-missed")?.focus();
}

/** @param {Report} report */
function packOffer({ summary: { id }, most_missed }) {
  const pack = packs.get(id);
  if (!pack) {
    const label = `Make a pack of ${
      most_missed.length > 1 ? `the ${most_missed.length}` : "the"
    } most missed`;
    return html`<button class="button primary" @click=${onPress(() => makePack(id))}>${
      icon("plus")
    }${label}</button>`;
  }
  const party = `host?${new URLSearchParams({ pack: pack.name, activity: "quiz" })}`;
  return html`
    <p class="made">
      <span id="pack-made">Saved <b dir="auto">${pack.name}</b>, with ${counted(
        pack.count,
        "question",
      )}.</span>
      <a id="play-missed" class="button primary" href=${party}
        aria-describedby="pack-made">${icon("play")}Play it next</a>
    </p>
  `;
}

/** @param {QuestionRow} question */
const missedLine = ({ text, counts }) =>
  html`<li><b class="number problem">${
    percent(counts)
  }</b><span class="unseen">right:</span><span dir="auto">${text}</span></li>`;

/** @param {Report} report */
function mostMissed(report) {
  const hardest = report.questions.slice(0, Math.min(LISTED, report.most_missed.length));
  if (hardest.length) {
    return html`<ol class="plain hardest">${hardest.map(missedLine)}</ol>${packOffer(report)}`;
  }
  return html`<p class="quiet">Nobody has missed a question.</p>`;
}

/** @param {Report} report */
export const drawOverview = (report) =>
  html`
    <div class="overview rise">
      <section class="card">
        <h2 class="eyebrow">All answers</h2>
        <div class="total">${ring(report.summary.counts)}${tally(report.summary.counts)}</div>
      </section>
      <section class="card">
        <h2 class="eyebrow">Guests by share right</h2>
        ${histogram(report.guests)}
      </section>
      <section class="card missed">
        <h2 class="eyebrow">Hardest questions</h2>
        ${mostMissed(report)}
      </section>
    </div>
  `;
