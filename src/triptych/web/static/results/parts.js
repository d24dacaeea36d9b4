/** Small pieces that several parts of the page draw. */

/** @import { Cell, Counts, GuestRow, QuestionRow, Summary } from "types/results/report.d.ts" */

import { figure } from "../common/format.js";
import { icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { link, query } from "./page.js";

/** @typedef {Cell[1]} Outcome */

export const OUTCOMES = /** @type {const} */ (["right", "wrong", "unanswered"]);

/** @param {Counts} counts */
export const percent = ({ share }) => share === null ? "–" : `${Math.round(share * 100)}%`;

/** Write a time as "4.2 s" or "3 min 5 s". @param {number} ms */
export function duration(ms) {
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return `${(ms / 1000).toFixed(1)} s`;
  return `${figure(Math.floor(seconds / 60))} min ${seconds % 60} s`;
}

/** Draw somebody's own text. @param {string} text */
export const written = (text) =>
  html`<span class="written" dir="auto" .textContent=${text}></span>`;

/** Draw an outcome's symbol, which only decorates words. @param {Outcome} outcome */
export const mark = (outcome) => html`<span class="mark ${outcome}" aria-hidden="true"></span>`;

/** Draw the three counts, each with its symbol. @param {Counts} counts */
export const tally = (counts) =>
  html`
    <ul class="plain tally">
      ${OUTCOMES.map((outcome) =>
        html`<li>${mark(outcome)}<span><b class="number">${
          figure(counts[outcome])
        }</b> ${outcome}</span></li>`
      )}
    </ul>
  `;

/** Draw short facts in a line, which breaks only between them. @param {string[]} facts */
export const factLine = (facts) => facts.map((fact) => fact.replaceAll(" ", "\u00a0")).join(" · ");

/** @param {number} place @param {boolean} isEarned gives the first three their medals */
export const placeBadge = (place, isEarned) =>
  html`<span class="number place place-${isEarned ? place : 0}">${place}</span>`;

/** @param {Summary} summary */
export const openChip = ({ under_way }) =>
  under_way ? html`<span class="chip gold">${icon("clock")}Still open</span>` : nothing;

/** @param {GuestRow} guest */
export const guestLink = ({ name }) =>
  link({ id: query("id"), view: query("view"), guest: name }, written(name), "guest-link");

/** @param {QuestionRow} question @param {Record<string, string>} pictures */
export const picture = ({ picture }, pictures) =>
  pictures[picture]
    ? html`<img class="picture" src="data:image/webp;base64,${
      pictures[picture]
    }" alt="The question's picture">`
    : nothing;

/** @param {QuestionRow} question */
export const explanation = ({ explanation }) =>
  explanation ? html`<p class="why quiet">${written(explanation)}</p>` : nothing;

/** Return the questions in the order in which they were asked. @param {QuestionRow[]} questions */
export const asAsked = (questions) => [...questions].sort((a, b) => a.number - b.number);
