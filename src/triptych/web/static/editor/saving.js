/** The edits that have yet to be saved. They are sent in order, and again until they arrive. */

/** @import { Move, Outcome, Put, Remove } from "types/store/pack_edits.d.ts" */
/** @import { Saved, Totals } from "types/web/editor.d.ts" */

import { hostFetch, hostJson, RequestFailed } from "../common/host.js";
import { newToken, recall, remember } from "../common/storage.js";
import { address, page } from "./page.js";

const PAUSE_MS = 400, RETRY_MS = 2000, MOST_AT_ONCE = 50;

/** @typedef {Put | Remove | Move} Edit */
/** @typedef {{pack: string, edit: Edit}} Unsaved */

/** @type {Unsaved[]} */
let queue = [];
/** @type {Unsaved[]} */
let sent = [];
/** @type {Promise<void> | null} */
let sending = null;
let timer = 0, written = 0;
const writer = newToken().slice(0, 12);

export const saving = {
  /** @type {RequestFailed | null} */
  failure: null,
  /** @type {(pack: string, edit: Edit, outcome: Outcome) => void} */
  onOutcome() {},
  /** @type {(pack: string, totals: Totals) => void} */
  onAllSaved() {},
};

export const newId = () => newToken().slice(0, 16);

/** @returns {Put["version"]} */
export const newVersion = () => [writer, ++written];

/** @param {string} [pack] by default, any */
export const hasUnsaved = (pack) => queue.some((each) => each.pack === (pack ?? each.pack));

/** Return the pack of the edit that is to be sent next. */
export const waitingPack = () => queue[0]?.pack ?? "";

/** @param {string} pack @param {Edit} edit */
export function save(pack, edit) {
  const last = queue.at(-1);
  const isRetyped = last?.pack === pack && last.edit.id === edit.id && !sent.includes(last);
  if (isRetyped && last.edit.type === "put" && edit.type === "put") {
    last.edit = { ...last.edit, version: edit.version, question: edit.question };
  } else queue.push({ pack, edit });
  timer ||= setTimeout(flush, PAUSE_MS);
}

/** Send everything at once. Whatever fails is tried again later. */
export function flush() {
  clearTimeout(timer);
  timer = 0;
  return sending ??= sendAll().finally(() => {
    sending = null;
    page.redraw();
  });
}

/** Send everything, and throw why if it cannot be saved. */
export async function allSaved() {
  await flush();
  if (saving.failure) throw saving.failure;
}

/**
 * Save a pack's waiting edits in another, or with null, give them up.
 * @param {string} pack @param {string | null} other
 */
export function redirect(pack, other) {
  queue = queue.flatMap((each) => {
    if (each.pack !== pack) return [each];
    return other ? [{ ...each, pack: other }] : [];
  });
  return flush();
}

/**
 * Take the waiting edits of one question out of the queue.
 * @param {string} id
 */
export function withdraw(id) {
  const taken = queue.filter((each) => each.edit.id === id);
  queue = queue.filter((each) => each.edit.id !== id);
  return taken.map((each) => each.edit);
}

/** Take over whatever a closed page left unsaved. */
export function resume() {
  const left = leftBehind();
  if (left.length) remember("unsaved", "[]");
  queue.push(...left);
}

/** @returns {Unsaved[]} */
const leftBehind = () => JSON.parse(recall("unsaved") ?? "[]");

/** @returns {[string, {body: Edit[]}]} */
function nextRequest() {
  const pack = waitingPack();
  sent = queue.filter((each) => each.pack === pack).slice(0, MOST_AT_ONCE);
  return [address("api/packs/questions", { pack }), { body: sent.map((each) => each.edit) }];
}

async function sendAll() {
  try {
    while (queue.length) {
      const pack = waitingPack();
      /** @type {Saved} */
      const { outcomes, totals } = await hostJson(...nextRequest());
      // A later edit of a question stands for the earlier ones, in a conflict too.
      const latest = new Map(sent.map(({ edit }, at) => [edit.id + edit.type, { edit, at }]));
      queue = queue.filter((each) => !sent.includes(each));
      for (const { edit, at } of latest.values()) saving.onOutcome(pack, edit, outcomes[at]);
      if (!hasUnsaved(pack)) saving.onAllSaved(pack, totals);
    }
    saving.failure = null;
  } catch (error) {
    if (!(error instanceof RequestFailed)) throw error;
    saving.failure = error;
    timer ||= setTimeout(flush, RETRY_MS);
  } finally {
    sent = [];
  }
}

addEventListener("beforeunload", (event) => saving.failure && event.preventDefault());

// The last request may not arrive, so the next page sends these again, which does no harm.
addEventListener("pagehide", () => {
  if (!queue.length) return;
  remember("unsaved", JSON.stringify([...leftBehind(), ...queue]));
  const [path, request] = nextRequest();
  hostFetch(path, { ...request, keepalive: true }).catch(() => {});
  queue = [];
});
