/** Homework's progress: how far each guest has got, and how each question is going. */

import { byName, moment } from "../common/format.js";
import { icon } from "../common/icons.js";
import { html } from "../common/lit.js";
import { pressing, voiding } from "./controls.js";
import { invitation } from "./joining.js";

/** @import { GuestProgress, HostHomework, QuestionProgress } from "types/party/homework.d.ts" */
/** @import { HostPage } from "./main.js" */

/** @param {GuestProgress} guest @param {number} count of questions */
function guestLine({ name, done, finished }, count) {
  const progress = finished ? "Done" : `${done}/${count}`;
  return html`
    <li .style=${`--share: ${done / count}`}>
      <bdi>${name}</bdi>
      <span class="number ${finished ? "good" : ""}">${progress}</span>
    </li>
  `;
}

/** @param {QuestionProgress} question @param {HostPage} page */
function questionLine({ id, text, right, asked, void: isVoid }, page) {
  const share = isVoid ? 0 : right / (asked || 1);
  const act = pressing(voiding(id, isVoid), page);
  return html`
    <li .style=${`--share: ${share}`}>
      <bdi>${text}</bdi>
      <span class="number">${isVoid ? "Void" : asked ? `${Math.round(100 * share)}%` : "–"}</span>
      <button class="button bare square" aria-label="Void question ${id}" title="Void"
        ?disabled=${isVoid} @click=${act}>${icon("undo")}</button>
    </li>
  `;
}

/** @param {HostHomework} screen @param {HostPage} page */
export function draw({ guests, questions, closes_at_ms }, page) {
  const finished = guests.filter((guest) => guest.finished).length;
  const closing = closes_at_ms ? `Closes ${moment(closes_at_ms)}.` : "Open until you close it.";
  return html`
    <div class="lobby">
      <div class="card lit">${invitation(page)}</div>
      <div class="company">
        <div>
          <h1>Homework: <bdi>${page.view.title}</bdi></h1>
          <p class="quiet">${closing} Keep Triptych running until then.</p>
        </div>
        <div class="homework">
          <section class="card" tabindex="0" aria-labelledby="finished">
            <h2 id="finished">${finished} of ${guests.length} finished</h2>
            <ul class="plain">${byName(guests).map((guest) =>
              guestLine(guest, questions.length)
            )}</ul>
          </section>
          <section class="card">
            <h2>Right first time</h2>
            <ul class="plain">${questions.map((question) => questionLine(question, page))}</ul>
          </section>
        </div>
      </div>
    </div>
  `;
}
