/** The form with every option of the next activity. */

import { counted } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import {
  available,
  choices,
  choose,
  chosenActivity,
  chosenPacks,
  isAsked,
  isBuiltin,
  library,
  packTitle,
  wantedCount,
} from "./choices.js";
import { closeDialog } from "./dialog.js";
import { checklist, select } from "./fields.js";

/** @import { HostPage } from "./main.js" */

/** @typedef {(changes: Partial<typeof choices>) => void} Change */

const MOST_QUESTIONS = 500;

const ABOUT = {
  "quiz": "Everyone answers each question at once, and a podium ends it.",
  "team-duel":
    "The room splits into X and O. A team votes on a square, and earns it with a right answer.",
  "tournament":
    "Everyone plays real duels at once, phone against phone. It takes 3 to 128 players.",
  "homework":
    "Guests go at their own pace, for as long as Triptych is running and they can reach it. " +
    "If it is for marks, show answers when it closes, since a second nickname could learn them.",
};

/**
 * List amounts to choose from, after the choice of none.
 * @param {string} none
 * @param {number[]} values
 * @param {string} unit
 */
function amounts(none, values, unit) {
  /** @type {[number | null, string][]} */
  const worded = values.map((value) => [value, counted(value, unit)]);
  worded.unshift([null, none]);
  return worded;
}

/** @satisfies {Record<string, {label: string, values: [unknown, string][]}>} */
const MENUS = {
  difficulty: {
    label: "Difficulty",
    values: [["", "Any"], ["easy", "Easy"], ["medium", "Medium"], ["hard", "Hard"]],
  },
  seconds: {
    label: "Time to answer",
    values: amounts("By difficulty", [5, 10, 15, 20, 30, 45, 60, 90, 120], "second"),
  },
  accuracy_only: {
    label: "Scoring",
    values: [[false, "Speed and accuracy"], [true, "Accuracy only"]],
  },
  shuffle: { label: "Order", values: [[false, "As in the pack"], [true, "Shuffled"]] },
  auto_advance: { label: "Pace", values: [[false, "Wait for me"], [true, "Let it run"]] },
  timed: { label: "Timer", values: [[false, "None"], [true, "On each question"]] },
  withhold_answers: {
    label: "Show answers",
    values: [[false, "After each question"], [true, "When it closes"]],
  },
  board: {
    label: "Board",
    values: [
      ["classic", "Classic"],
      ["shifting", "Shifting Board"],
      ["scaleup", "Scale Up"],
      ["blitz", "Blitz"],
      ["ultimate", "Ultimate"],
    ],
  },
  format: {
    label: "Format",
    values: [["swiss", "Swiss: nobody sits out"], ["knockout", "Knockout"]],
  },
  rounds: {
    label: "Rounds",
    values: amounts("To suit the room", [1, 2, 3, 4, 5, 6, 7, 8], "round"),
  },
  round_minutes: {
    label: "Time for a round",
    values: amounts("To suit the board", [2, 3, 5, 8, 10, 15, 20, 30], "minute"),
  },
};

/**
 * List the menus that bear on the chosen activity.
 * @returns {(keyof typeof MENUS)[]}
 */
function menus() {
  const timing = /** @type {const} */ (["seconds", "accuracy_only"]);
  switch (chosenActivity().id) {
    case "quiz":
      return [...timing, "auto_advance"];
    case "team-duel":
      return ["board", ...timing, "auto_advance"];
    case "tournament":
      return [
        "board",
        "format",
        ...choices.format === "swiss" ? /** @type {const} */ (["rounds"]) : [],
        "round_minutes",
        ...timing,
        "auto_advance",
      ];
    case "homework":
      return ["withhold_answers", "timed", ...choices.timed ? timing : []];
  }
}

/** @param {keyof typeof MENUS} key @param {Change} change */
function menu(key, change) {
  /** @type {{label: string, values: [unknown, string][]}} */
  const { label, values } = MENUS[key];
  return select(label, values, choices[key], (value) => change({ [key]: value }));
}

/** @param {Change} change */
function countField(change) {
  /** @param {{target: HTMLInputElement}} event */
  const changed = ({ target }) =>
    target.reportValidity() && change({ count: target.valueAsNumber || null });
  return html`
    <label class="field">
      <span>Number of questions</span>
      <input type="number" min="1" max=${MOST_QUESTIONS} placeholder="All"
        .value=${String(wantedCount() ?? "")} @change=${changed}>
    </label>
  `;
}

function dateField() {
  const due = choices.closes_at_ms;
  const local = due
    ? new Date(due - new Date(due).getTimezoneOffset() * 60_000).toISOString().slice(0, 16)
    : "";
  /** @param {{target: HTMLInputElement}} event */
  const changed = ({ target }) => choose({ closes_at_ms: Date.parse(target.value) || null });
  return html`
    <label class="field">
      <span>Due, or empty for no date</span>
      <input type="datetime-local" value=${local} @change=${changed}>
    </label>
  `;
}

/** @param {Change} change */
function packChoice(change) {
  if (library.packs.length < 2) return nothing;
  const boxes = library.packs.map((pack) => [pack.name, packTitle(pack)]);
  return checklist(
    "Packs",
    boxes,
    chosenPacks().map((pack) => pack.name),
    (packs) => change({ packs }),
  );
}

/** @param {Change} change */
function categoryChoice(change) {
  const packs = chosenPacks();
  const names = [...new Set(packs.flatMap((pack) => Object.keys(pack.categories)))];
  if (names.length < 2) return nothing;
  const leftOut = names.filter((name) =>
    !packs.some((pack) => name in pack.categories && isAsked(pack, name))
  );
  const usual = leftOut.length ? `all but ${leftOut.join(", ")}` : "all";
  const title = choices.categories.length
    ? "Categories"
    : `Categories: ${usual}, unless you tick some`;
  const boxes = names.map((name) => [name, name || "No category"]);
  return checklist(title, boxes, choices.categories, (categories) => change({ categories }));
}

/** @param {HostPage} page */
export function optionsForm(page) {
  /** @type {Change} */
  const change = (changes) => {
    choose(changes);
    page.redraw();
  };
  const { id, duels } = chosenActivity();
  const count = counted(available(), "question");
  return html`
    <p>${ABOUT[id]}</p>
    <div class="fields">
      ${duels ? nothing : countField(change)} ${menu("difficulty", change)}
      ${chosenPacks().every(isBuiltin) ? nothing : menu("shuffle", change)}
      ${id === "homework" ? dateField() : nothing} ${menus().map((key) => menu(key, change))}
    </div>
    ${packChoice(change)} ${categoryChoice(change)}
    <div class="row">
      <p class=${available() ? "quiet" : "problem"} role="status">${count} to choose from.</p>
      <button class="button primary push" @click=${closeDialog}>Done</button>
    </div>
  `;
}
