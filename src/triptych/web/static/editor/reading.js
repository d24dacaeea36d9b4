/** The importer's answer about a file: its questions and its report, a doubt, or a refusal. */

/** @import { Question } from "types/trivia/question.d.ts" */
/** @import { Ambiguity, Failed, PossibleReading, Preview } from "types/store/import_messages.d.ts" */
/** @import { Choices } from "./columns.js" */

import { counted, figure, sentence } from "../common/format.js";
import { icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { pictureAddress } from "./page.js";

const IN_A_WAY = 3; // questions

/** @param {Question} question */
function drawQuestion(question) {
  const options = question.options.map((text, index) =>
    index === question.right
      ? html`<span class="chip good" dir="auto">${
        icon("check")
      }<span class="unseen">Right: </span>${text}</span>`
      : html`<span class="chip" dir="auto">${text}</span>`
  );
  const { category, difficulty, seconds, explanation } = question;
  const details = [category, difficulty, seconds && `${seconds} seconds`, explanation];
  const picture = pictureAddress(question);
  return html`
    <li>
      ${picture ? html`<img src=${picture} alt="The question's picture">` : nothing}
      <p class="written" dir="auto" .textContent=${question.text}></p>
      <div class="row">${options}</div>
      <small class="quiet">${details.filter(Boolean).join(" · ")}</small>
    </li>
  `;
}

/** @param {string} title @param {string[]} lines */
const part = (title, lines) =>
  lines.length
    ? html`
      <h3>${title}</h3>
      <ul>${lines.map((line) => html`<li>${sentence(line)}</li>`)}</ul>
    `
    : nothing;

/** @param {Preview} preview */
function drawPreview({ format, taken, sample, skipped, reasons, notes, dropped }) {
  const more = html`<p class="quiet">And ${figure(taken - sample.length)} more.</p>`;
  return html`
    <div class="reading">
      <section class="card" aria-label="What was read">
        <h2>${counted(taken, "question")} <small class="quiet">Check the ticked answers</small></h2>
        <ol class="sample">${sample.map(drawQuestion)}</ol>
        ${taken > sample.length ? more : nothing}
      </section>
      <section class="card report" aria-label="Report">
        <h2>Read as ${format}</h2>
        ${part(`${figure(skipped)} skipped`, reasons.map(([line, why]) => `Line ${line}: ${why}`))}
        ${part("Left out", dropped)} ${part("Assumed", notes)}
        ${skipped || dropped.length ? nothing : html`<p class="good">Nothing was left out.</p>`}
      </section>
    </div>
  `;
}

/** @param {PossibleReading} way @param {(choices: Choices) => void} choose */
function drawWay({ label, choices, sample, taken, problem }, choose) {
  const bytes = Uint8Array.from(atob(choices), (char) => char.charCodeAt(0));
  const pick = () => choose(JSON.parse(new TextDecoder().decode(bytes)));
  return html`
    <li class="card stack">
      <button class="button" @click=${pick}>${sentence(label)}</button>
      <p class=${problem ? "problem" : "quiet"}>
        ${problem ? sentence(problem) : `That gives ${counted(taken, "question")}.`}
      </p>
      <ul class="sample plain">${sample.slice(0, IN_A_WAY).map(drawQuestion)}</ul>
    </li>
  `;
}

/** @param {Preview | Ambiguity | Failed} answer @param {(choices: Choices) => void} choose */
export function drawReading(answer, choose) {
  if (answer.type === "Preview") return drawPreview(answer);
  if (answer.type === "Failed") {
    return html`<p class="card refusal" role="alert">${icon("warning")}${
      sentence(answer.reason)
    }</p>`;
  }
  return html`
    <h2>${answer.question}</h2>
    <ul class="doubt plain">${answer.ways.map((way) => drawWay(way, choose))}</ul>
  `;
}
