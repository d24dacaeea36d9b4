/** The buttons with which the host runs an activity. */

import { icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { confirmed } from "../common/notices.js";
import { timer } from "../common/timer.js";
import { spaceButton } from "./space.js";

/** @import { IconName } from "../common/icons.js" */
/** @import { HostView } from "types/party/pages.d.ts" */
/** @import { HostPage } from "./main.js" */

/**
 * @typedef {object} Control
 * @property {string} label
 * @property {{type: string, question?: number, on?: boolean} | null} input null while it cannot be pressed
 * @property {IconName} [picture]
 * @property {string} [warning] what it does that cannot be undone
 */

/** @typedef {{main?: Control, others: Control[]}} Controls `main` is the one that Space presses */

/** @type {Control} */
const NEXT = { label: "Next", input: { type: "next" } };

/** @param {number} question @returns {Control} */
const addTime = (question) => ({
  label: "Add time",
  picture: "clock",
  input: { type: "add_time", question },
});

/** @param {number} question @param {string} closing @param {boolean} closable @returns {Controls} */
const whileOpen = (question, closing, closable) => ({
  main: { label: closing, input: closable ? { type: "reveal", question } : null },
  others: [addTime(question), {
    label: "Skip",
    picture: "skip",
    input: { type: "skip", question },
  }],
});

/** @param {number} question @param {boolean} isVoid @returns {Control} */
export const voiding = (question, isVoid) => ({
  label: "Void question",
  picture: "undo",
  input: isVoid ? null : { type: "void", question },
  warning: "Its points are taken back, and it is left out of the results.",
});

/** @param {HostView["screen"]} screen @returns {Controls} */
function controlsOf(screen) {
  switch (screen.type) {
    case "question":
      return whileOpen(screen.question.id, "Show answer", screen.question.options.length > 0);
    case "reveal":
      return { main: NEXT, others: [voiding(screen.question.id, screen.void)] };
    case "team-duel":
      return screen.poll ? controlsOf(screen.poll) : whileOpen(screen.turn, "Close the vote", true);
    case "tournament": {
      if (screen.stage === "break") return { main: NEXT, others: [] };
      const warning =
        "Each unfinished duel goes to whoever has more marks, and then more right answers.";
      const input = { type: "skip", question: screen.round };
      return {
        others: [addTime(screen.round), { label: "Finish round", picture: "skip", input, warning }],
      };
    }
    default:
      return { others: [] };
  }
}

/** Make what a press of a control does. @param {Control} control @param {HostPage} page */
export const pressing = ({ label, input, warning }, page) =>
  input && (async () => {
    if (page.pending?.type === input.type) return; // a double press
    if (!warning || await confirmed(`${label}?`, warning, label)) page.send(input);
  });

/** @param {Control} control @param {HostPage} page */
const button = (control, page) =>
  html`
    <button class="button" ?disabled=${!control.input} @click=${pressing(control, page)}>
      ${control.picture && icon(control.picture)}${control.label}
    </button>
  `;

/** @param {HostPage} page */
function paceSwitch({ view, send }) {
  const on = view.auto_advance;
  return on === null ? nothing : html`
    <button class="button" aria-pressed=${on} @click=${() =>
      send({ type: "auto_advance", on: !on })}>
      ${icon(on ? "check" : "play")}Let it run
    </button>
  `;
}

/** @param {HostPage} page */
export function controls(page) {
  const { screen, over, paused } = page.view;
  const results = html`<a class="button" href="results">${icon("chart")}See the results</a>`;
  if (over) {
    return html`${results}${
      spaceButton("Next", pressing({ label: "Next", input: { type: "to_lobby" } }, page))
    }`;
  }

  const warning = "Nobody can answer any more. The points so far are kept.";
  if (screen.type === "homework") {
    return html`${
      button({ label: "Close homework", picture: "stop", input: { type: "end" }, warning }, page)
    }${results}`;
  }
  const { others, main: usual } = controlsOf(screen);
  const main = paused ? { label: "Resume", input: { type: "pause", on: false } } : usual;
  return html`
    ${button({ label: "End early", picture: "stop", input: { type: "end" }, warning }, page)}
    ${paceSwitch(page)}
    ${button({
      label: "Pause",
      picture: "pause",
      input: paused ? null : { type: "pause", on: true },
    }, page)}
    ${others.map((control) => button(control, page))}
    <div class="row push">
      <p class="display paused" role="status">${paused ? "Paused" : ""}</p>
      ${screen.type === "reveal" ? timer(screen.timer, paused) : nothing}
      ${main && spaceButton(main.label, pressing(main, page))}
    </div>
  `;
}
