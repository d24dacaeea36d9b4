/** The form in which a question is written. Enter leads through it, and on to the next. */

/** @import { Question } from "types/trivia/question.d.ts" */
/** @import { OpenPack, Row } from "./open_pack.js" */

import { figure, sentence } from "../common/format.js";
import { hostJson } from "../common/host.js";
import { icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { announce } from "../common/notices.js";
import { shape } from "../common/question.js";
import {
  attempt,
  checkSize,
  chooseFile,
  focusOn,
  menu,
  page,
  pictureAddress,
  tool,
  valueOf,
} from "./page.js";

const USUAL_OPTIONS = 4, MOST_OPTIONS = 6;
const LONGEST_TYPING = 20_000; // far over a card's limits, so a long paste is kept as a draft
const TIMES = [0, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 240, 300];
const DIFFICULTIES = { "": "Not set", easy: "Easy", medium: "Medium", hard: "Hard" };

/** @param {OpenPack} pack @param {number} index */
export function beginQuestion(pack, index) {
  pack.begin(index);
  page.redraw();
  focusOn("#text");
}

/** @param {OpenPack} pack @param {Row} row @param {Blob} file */
export const setPicture = (pack, row, file) =>
  attempt(async () => {
    checkSize(file);
    const { webp } = await hostJson("api/uploads/picture", { body: file });
    pack.change(pack.rows.find(({ id }) => id === row.id) ?? row, { picture: webp });
  });

/**
 * Make a handler for Enter. With Shift, or while an East Asian word is composed, it is left alone.
 * @param {(event: KeyboardEvent) => void} action
 */
const onEnter = (action) => (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  action(event);
};

/** @param {OpenPack} pack @param {Row} row */
function goOn(pack, row) {
  if (!row.version) return;
  if (row.question.right >= 0) return beginQuestion(pack, row.index + 1);
  focusOn("[name=right]");
  announce("Choose the right answer with the arrow keys, and press Enter.");
}

/** @param {OpenPack} pack @param {Row} row */
function optionFields(pack, row) {
  const { options, right } = row.question;
  const length = Math.max(options.length, USUAL_OPTIONS);
  const texts = Array.from({ length }, (_, index) => options[index] ?? "");

  /** @param {string} text @param {number} index */
  function field(text, index) {
    const mark = () => pack.change(row, { options: texts, right: index });
    const markAndGoOn = () => {
      mark();
      goOn(pack, row);
    };
    const type = (/** @type {Event} */ event) =>
      pack.change(row, { options: texts.map((old, at) => at === index ? valueOf(event) : old) });
    const next = (/** @type {KeyboardEvent} */ event) => {
      if (event.ctrlKey || event.metaKey) mark();
      if (text.trim() && index + 1 < length) focusOn(`#option-${index + 1}`);
      else goOn(pack, row);
    };
    return html`
      <div class="option-field colour-${index}">
        ${shape(index)}
        <input id="option-${index}" aria-label="Option ${index + 1}" dir="auto" autocomplete="off"
          placeholder=${index < 2 ? `Option ${index + 1}` : "Optional"} maxlength=${LONGEST_TYPING}
          .value=${text} @input=${type} @keydown=${onEnter(next)}>
        <label title="The right answer">
          <input type="radio" name="right" aria-label="Option ${index + 1} is right"
            .checked=${index === right} @change=${mark} @keydown=${onEnter(markAndGoOn)}>
          ${icon("check")}
        </label>
      </div>
    `;
  }

  function add() {
    pack.change(row, { options: [...texts, ""] });
    focusOn(`#option-${length}`);
  }

  const more = html`<button class="button bare" @click=${add}>${
    icon("plus")
  }Add an option</button>`;
  return html`
    <fieldset>
      <legend>Options. Tick the right one</legend>
      <div class="option-fields">${texts.map(field)}</div>
    </fieldset>
    <div class="row extras">
      ${length < MOST_OPTIONS ? more : nothing} ${pictureField(pack, row)}
      <label class="check push">
        <input type="checkbox" .checked=${Boolean(row.question.fixed_order)}
          @change=${() => pack.change(row, { fixed_order: !row.question.fixed_order })}>
        Keep this order
      </label>
    </div>
  `;
}

/** @param {OpenPack} pack @param {Row} row */
function pictureField(pack, row) {
  const has = pictureAddress(row.question);
  const choose = () => chooseFile((file) => setPicture(pack, row, file), "image/*");
  return html`
    <button class="button bare" @click=${() => has ? pack.change(row, { picture: "" }) : choose()}>
      ${has ? html`<img src=${has} alt="">Remove the picture` : [icon("picture"), "Add a picture"]}
    </button>
  `;
}

/** @param {OpenPack} pack @param {Row} row */
function detailFields(pack, row) {
  const { explanation = "", category = "", difficulty = "", seconds = 0 } = row.question;
  const times = [...new Set([...TIMES, seconds])].sort((a, b) => a - b);
  const categories = new Set([
    ...page.list.packs.find(({ name }) => name === pack.name)?.categories ?? [],
    ...pack.rows.filter((each) => each !== row).flatMap((each) => each.question.category || []),
  ]);
  const next = onEnter(() => goOn(pack, row));
  return html`
    <label class="field">
      <span>Explanation, shown after the answer</span>
      <input dir="auto" maxlength=${LONGEST_TYPING} .value=${explanation} @keydown=${next}
        @input=${typing(pack, row, "explanation")}>
    </label>
    <div class="details">
      <label class="field"><span>Time</span>${menu(
        "Time",
        times.map((time) => [`${time}`, time ? `${time} seconds` : "As usual"]),
        `${seconds}`,
        (time) => pack.change(row, { seconds: Number(time) }),
      )}</label>
      <label class="field"><span>Difficulty</span>${menu(
        "Difficulty",
        Object.entries(DIFFICULTIES),
        difficulty,
        (difficulty) => pack.change(row, { difficulty }),
      )}</label>
      <label class="field">
        <span>Category</span>
        <input dir="auto" list="categories" maxlength=${LONGEST_TYPING} .value=${category}
          @input=${typing(pack, row, "category")}>
      </label>
      <datalist id="categories">
        ${[...categories].map((name) => html`<option value=${name}></option>`)}
      </datalist>
    </div>
  `;
}

/** @param {OpenPack} pack @param {Row} row @param {keyof Question} part */
const typing = (pack, row, part) => (/** @type {Event} */ event) =>
  pack.change(row, { [part]: valueOf(event) });

/** @param {OpenPack} pack @param {Row} row */
function heading(pack, row) {
  const exists = Boolean(row.version), last = Math.max(pack.totals.entries - 1, row.index);
  const moveTo = (/** @type {Event} */ event) => {
    pack.move(row, Math.max(0, Math.min(Math.round(Number(valueOf(event))) - 1, last)));
    /** @type {HTMLInputElement} */ (event.target).value = `${row.index + 1}`;
  };
  const andFocus = (/** @type {() => void} */ action) => () => {
    action();
    focusOn("#text");
  };
  return html`
    <div class="row form-heading">
      <h2>Question</h2>
      <input class="number" type="number" aria-label="Place in the pack" min="1" max=${last + 1}
        title="Type a number to move it there" .value=${`${row.index + 1}`} ?disabled=${!exists}
        @change=${moveTo}>
      <span class="quiet">of ${figure(pack.totals.entries + (exists ? 0 : 1))}</span>
      <span class="push"></span>
      ${tool("up", "Move up", () => pack.move(row, row.index - 1), exists && row.index > 0)}
      ${tool("down", "Move down", () => pack.move(row, row.index + 1), exists && row.index < last)}
      ${tool("copy", "Duplicate", andFocus(() => pack.duplicate(row)), exists)}
      ${tool("trash", "Delete the question", andFocus(() => pack.remove(row)))}
    </div>
  `;
}

/** @param {OpenPack} pack @param {Row} row */
export const drawForm = (pack, row) =>
  html`
    <section class="card form" aria-label="The question">
      ${heading(pack, row)}
      <textarea id="text" aria-label="Question" placeholder="Type the question" dir="auto" rows="2"
        maxlength=${LONGEST_TYPING} .value=${row.question.text} @input=${typing(pack, row, "text")}
        @keydown=${onEnter(() => focusOn("#option-0"))}></textarea>
      ${optionFields(pack, row)} ${detailFields(pack, row)}
      <p class="verdict">
        ${row.problem
          ? html`<span class="chip draft">Draft</span>${sentence(row.problem)}`
          : html`<span class="quiet">
              <kbd>Enter</kbd> moves on. <kbd>Ctrl</kbd> <kbd>Enter</kbd> ticks an option as right.
            </span>`}
      </p>
    </section>
  `;
