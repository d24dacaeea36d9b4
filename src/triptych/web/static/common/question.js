/** The question card: its text and picture, and options that differ by shape as well as colour. */

import { enlarge } from "./enlarged.js";
import { icon } from "./icons.js";
import { classes, html, nothing } from "./lit.js";

const LONG_QUESTION = 110; // characters
const BRIEF_OPTION = 20;

const SHAPES = [
  "M12 3 22 20.5H2z",
  "M12 1.5 22.5 12 12 22.5 1.5 12z",
  "M12 2.5a9.5 9.5 0 1 0 .01 0z",
  "M3.5 3.5h17v17h-17z",
  "m12 2 2.9 6.6 7.1.7-5.4 4.8 1.6 7L12 17.4l-6.2 3.7 1.6-7L2 9.3l7.1-.7z",
  "M9 2.5h6V9h6.5v6H15v6.5H9V15H2.5V9H9z",
];

/**
 * @typedef {object} Answering
 * @property {(option: number) => void} [choose] makes the options buttons
 * @property {number | null} [chosen]
 * @property {number | null} [right] reveals the answer
 * @property {number[]} [ruledOut] options that a hint has removed
 */

/** @param {number} option */
export const shape = (option) =>
  html`
    <svg class="shape" viewBox="0 0 24 24" aria-hidden="true">
      <path d=${SHAPES[option % SHAPES.length]} />
    </svg>
  `;

/**
 * Draw a question's picture, if it has one.
 * @param {string | null} [name] or its address
 */
export function picture(name) {
  if (!name) return nothing;
  const address = name.includes("/") ? name : `pictures/${name}`;
  return html`
    <img class="enlargeable" src=${address} alt="The question's picture" title="Press to enlarge"
      tabindex="0" @click=${() => enlarge(address)} @keydown=${clickOnEnter}>
  `;
}

/** @param {KeyboardEvent & {target: HTMLElement}} event */
function clickOnEnter(event) {
  if (event.key !== "Enter") return;
  event.preventDefault(); // or the same press would close it again
  event.target.click();
}

/** @param {{text: string, picture?: string | null}} question */
export function prompt({ text, picture: name }) {
  const style = classes({ long: text.length > LONG_QUESTION, lines: text.includes("\n") });
  return html`
    <div class="prompt card">
      <h1 class="written ${style}" dir="auto" tabindex="-1" .textContent=${text}></h1>
      ${picture(name)}
    </div>
  `;
}

/** @param {string} text @param {number} index @param {Answering} answering */
export function option(text, index, { choose, chosen = null, right = null, ruledOut = [] }) {
  const singledOut = right ?? chosen;
  const passed = ruledOut.includes(index) || (singledOut !== null && index !== singledOut);
  const wrong = right !== null && index === chosen && index !== right;
  const state = classes({ passed, chosen: index === chosen, right: index === right });
  const style = `option colour-${index % SHAPES.length} ${state}`;
  const face = html`
    ${shape(index)}<span class="written" dir="auto" .textContent=${text}></span>
    ${index === right ? icon("check") : wrong ? icon("cross") : nothing}
  `;
  if (!choose) {
    const note = index === right ? "The right answer: " : wrong ? "Your answer: " : "";
    return html`<div class=${style}><span class="unseen">${note}</span>${face}</div>`;
  }
  // It is never `disabled`, which would drop the keyboard's focus.
  const closed = passed || singledOut !== null;
  return html`
    <button class=${style} aria-disabled=${closed} aria-pressed=${index === chosen}
      @click=${() => closed || choose(index)}>${face}</button>
  `;
}

/** @param {readonly string[]} texts @param {Answering} [answering] */
export function options(texts, answering = {}) {
  const size = texts.every((text) => text.length <= BRIEF_OPTION) ? "brief" : "";
  const drawn = texts.map((text, index) => option(text, index, answering));
  return html`<div class="options ${size}" role="group" aria-label="Options">${drawn}</div>`;
}

/** @param {string | null | undefined} text */
export const explanation = (text) =>
  text ? html`<p class="explanation written rise" dir="auto" .textContent=${text}></p>` : nothing;

/**
 * Draw a question as a preview, in which nothing can be pressed.
 * @param {{text: string, picture?: string | null, options: readonly string[]}} question
 */
export function questionCard(question) {
  const choices = question.options.length ? options(question.options) : nothing;
  return html`<div class="question" inert>${prompt(question)}${choices}</div>`;
}

/**
 * Draw the block by which a guest finds themselves on the projector.
 * @param {number} seat
 */
export function badge(seat) {
  const emblem = shape(seat + Math.floor(seat / SHAPES.length));
  return html`<span class="badge colour-${seat % SHAPES.length}">${emblem}</span>`;
}
