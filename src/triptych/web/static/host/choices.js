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

// The link's choices are taken once, so that a reload does not undo the host's own.
const link = new URL(location.href);
for (const key of ["activity", "pack"]) {
  const value = link.searchParams.get(key);
  if (value) remember(key, value);
  link.searchParams.delete(key);
}
history.replaceState(null, "", link);

export const choices = {
  activity: recall("activity") ?? "quiz",
  pack: recall("pack") ?? BUILTIN,
  categories: /** @type {string[]} */ ([]),
  difficulty: "",
  count: /** @type {number | null} */ (null),
  shuffle: false,
  seconds: /** @type {number | null} */ (null),
  accuracy_only: false,
  auto_advance: false,
  timed: false,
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

export const chosenPack = () =>
  library.packs.find(({ name }) => name.toLowerCase() === choices.pack.toLowerCase()) ??
    library.packs[0];

/** @param {PackChoice} pack */
export const isBuiltin = (pack) => pack.name === BUILTIN;

/** Return the categories that are asked about: those chosen, or else the pack's usual ones. */
export function chosenCategories() {
  const pack = chosenPack();
  const leftOut = isBuiltin(pack) ? library.left_out : [];
  return choices.categories.length
    ? choices.categories
    : Object.keys(pack.categories).filter((name) => !leftOut.includes(name));
}

/** Count the questions that fit the choices. */
export function available() {
  const categories = chosenCategories();
  return chosenPack().counts
    .filter(([category, difficulty]) =>
      categories.includes(category) && [difficulty, ""].includes(choices.difficulty)
    )
    .reduce((sum, [, , count]) => sum + count, 0);
}

/** Return how many questions to deal, or null for all. */
export function wantedCount() {
  if (chosenActivity().duels) return null;
  return choices.count ?? (isBuiltin(chosenPack()) ? BUILTIN_QUESTIONS : null);
}

/** @param {Partial<typeof choices>} changes */
export function choose(changes) {
  if (changes.pack) Object.assign(choices, { categories: [], difficulty: "", count: null });
  Object.assign(choices, changes);
  remember("activity", choices.activity);
  remember("pack", choices.pack);
}

/** Make the request. Each part of it passes over the choices that are not its own. */
export function startRequest() {
  return {
    type: "party_start",
    settings: { type: chosenActivity().id, ...choices },
    questions: { ...choices, pack: chosenPack().name, count: wantedCount() },
  };
}
