/** Saving a result's files, under names that say what they are. */

/** @import { Summary } from "types/results/report.d.ts" */

import { download } from "../common/host.js";

/**
 * @param {Summary} summary
 * @param {string} path under the result's own
 * @param {string} ending of the file's name, after the title and the date
 */
export function saveFile({ id, title, played_at }, path, ending) {
  const date = new Date(played_at).toLocaleString("sv").slice(0, 16).replace(":", "."); // 2030-01-31 09.05
  return download(`api/results/${id}/${path}`, `${title.replace(":", "")} ${date}${ending}`);
}
