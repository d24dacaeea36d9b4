/** The buttons with which the host runs an activity. */

import { icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { confirmed } from "../common/notices.js";
import { timer } from "../common/timer.js";
import { copyLink } from "./joining.js";
import { spaceButton } from "./space.js";

/** @import { IconName } from "../common/icons.js" */
/** @import { HostView } from "types/party/pages.d.ts" */
/** @import { HostPage } from "./main.js" */

/**
 * @typedef {object} Control
 * @property {string} label
 * @property {{type: string, question?: number, on?: boolean} | null} input null disables it
 * @property {IconName} [picture]
 * @property {string} [warning] what it does that cannot be undone
 */

/** @typedef {{main?: Control, others: Control[]}} Controls `main` is the one that Space presses */

/** @type {Control} */
const NEXT = { label: "Next", input: { type: "next" } };
/** @type {Control} */
const TO_LOBBY = { label: "Next", input: { type: "to_lobby" } };
/** @type {Control} */
const PAUSE = { label: "Pause", picture: "pause", input: { type: "pause", on: true } };
/** @type {Control} */
const RESUME = { label: "Resume", input: { type: "pause", on: false } };
/** @type {Control} */
const END = {
  label: "End early",
  picture: "stop",
  input: { type: "end" },
  warning: "Nobody can answer any more. The points so far are kept.",
};

const RESULTS = html`<a class="button" href="results">${icon("chart")}See the results</a>`;
const COPY_LINK = html`
  <button class="button" @click=${copyLink}>${icon("copy")}Copy the link</button>
`;

/** @param {number} question @returns {Control} */
const addTime = (question) => ({
  label: "Add time",
  picture: "clock",
  input: { type: "add_time", question },
});

/**
 * @param {number} question
 * @param {string} closing
 * @param {boolean} closable
 * @returns {Controls}
 */
const whileOpen = (question, closing, closable) => ({
  main: { label: closing, input: closable ? { type: "reveal", question } : null },
  others: [
    addTime(question),
    { label: "Skip", picture: "skip", input: { type: "skip", question } },
  ],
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

/**
 * Make what a press of a control does.
 * @param {Control} control
 * @param {HostPage} page
 */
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

/** @param {Control} control @param {HostPage} page */
const mainButton = (control, page) => spaceButton(control.label, pressing(control, page));

/** @param {HostPage} page */
function paceSwitch({ view: { auto_advance: on }, send }) {
  const toggle = () => send({ type: "auto_advance", on: !on });
  return on === null ? nothing : html`
    <button class="button" aria-pressed=${on} @click=${toggle}>
      ${icon(on ? "check" : "play")}Let it run
    </button>
  `;
}

/** @param {HostPage} page */
export function controls(page) {
  const { screen, over, paused } = page.view;
  if (over) return [RESULTS, mainButton(TO_LOBBY, page)];
  if (screen.type === "homework") {
    return [COPY_LINK, RESULTS, button({ ...END, label: "Close homework" }, page)];
  }
  const { main, others } = controlsOf(screen);
  return html`
    ${button(END, page)} ${paceSwitch(page)}
    ${button(paused ? { ...PAUSE, input: null } : PAUSE, page)}
    ${others.map((control) => button(control, page))}
    <div class="row push">
      <p class="display paused" role="status">${paused ? "Paused" : ""}</p>
      ${screen.type === "reveal" ? timer(screen.timer, paused) : nothing}
      ${paused ? mainButton(RESUME, page) : main && mainButton(main, page)}
    </div>
  `;
}
