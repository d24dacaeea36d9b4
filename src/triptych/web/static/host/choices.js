/** What the host has chosen for the next activity, and the request that starts it. */

import { hostJson } from "../common/host.js";
import { recall, remember } from "../common/storage.js";

/** @import { PackChoice, QuestionChoices } from "types/online/wire/party.d.ts" */

const BUILTIN = "builtin";
const BUILTIN_QUESTIONS = 10;
const WEEK_MS = 7 * 24 * 3_600_000;

/** `duels` ask for questions until they are won, so they are dealt all that there are. */
export const ACTIVITIES = /** @type {const} */ ([
  { id: "quiz", name: "Quiz", picture: "question", duels: false },
  { id: "team-duel", name: "Team Duel", picture: "board", duels: true },
  { id: "tournament", name: "Tournament", picture: "trophy", duels: true },
  { id: "homework", name: "Homework", picture: "home", duels: false },
]);

export const choices = {
  activity: recall("activity") ?? "quiz",
  packs: recall("packs")?.split("\n") ?? [],
  categories: /** @type {string[]} */ ([]),
  difficulty: "",
  count: /** @type {number | null} */ (null),
  shuffle: false,
  seconds: /** @type {number | null} */ (null),
  accuracy_only: false,
  auto_advance: false,
  timed: false,
  withhold_answers: false,
  closes_at_ms:
    /** @type {number | null} */ (new Date(Date.now() + WEEK_MS).setHours(23, 59, 0, 0)),
  board: "classic",
  format: "swiss",
  rounds: /** @type {number | null} */ (null),
  round_minutes: /** @type {number | null} */ (null),
};

/** @type {QuestionChoices} */
export let library = { packs: [], left_out: [] };

export async function loadPacks() {
  library = await hostJson("api/question-choices");
}

export const chosenActivity = () =>
  ACTIVITIES.find(({ id }) => id === choices.activity) ?? ACTIVITIES[0];

/** Return the chosen packs that still exist, or else the built-in one. */
export function chosenPacks() {
  const found = choices.packs.flatMap((name) => library.packs.filter((pack) => pack.name === name));
  return found.length ? found : library.packs.filter(isBuiltin);
}

/** @param {PackChoice} pack */
export const isBuiltin = (pack) => pack.name === BUILTIN;

/** @param {PackChoice} pack */
export const packTitle = (pack) => isBuiltin(pack) ? "General knowledge" : pack.name;

/**
 * Say whether a pack's category is asked about.
 * @param {PackChoice} pack
 * @param {string} category
 */
export function isAsked(pack, category) {
  if (choices.categories.length) return choices.categories.includes(category);
  return !(isBuiltin(pack) && library.left_out.includes(category));
}

/** Count the questions that fit the choices. */
export function available() {
  let sum = 0;
  for (const pack of chosenPacks()) {
    for (const [category, difficulty, count] of pack.counts) {
      if (isAsked(pack, category) && [difficulty, ""].includes(choices.difficulty)) sum += count;
    }
  }
  return sum;
}

/** Return how many questions to deal, or null for all. */
export function wantedCount() {
  if (chosenActivity().duels) return null;
  return choices.count ?? (chosenPacks().some(isBuiltin) ? BUILTIN_QUESTIONS : null);
}

/** @param {Partial<typeof choices>} changes */
export function choose(changes) {
  if (changes.packs) Object.assign(choices, { categories: [], difficulty: "" });
  Object.assign(choices, changes);
  remember("activity", choices.activity);
  remember("packs", choices.packs.join("\n"));
}

/**
 * Take the choices out of the page's address, so that a reload does not undo the host's own.
 * Returns whether it named a pack.
 */
export function chooseFromLink() {
  const link = new URL(location.href);
  const [activity, packs] = [link.searchParams.get("activity"), link.searchParams.getAll("pack")];
  if (activity) choose({ activity });
  if (packs.length) choose({ packs });
  for (const key of ["activity", "pack"]) link.searchParams.delete(key);
  history.replaceState(null, "", link);
  return packs.length > 0;
}

/** Make the request. Each part of it passes over the choices that are not its own. */
export function startRequest() {
  const packs = chosenPacks().map((pack) => pack.name);
  return {
    type: "party_start",
    settings: { type: chosenActivity().id, ...choices },
    questions: { ...choices, packs, count: wantedCount() },
  };
}
