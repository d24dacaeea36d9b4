/** X and O, as the arcade's tubes of light. */

import { html, nothing } from "../common/lit.js";

/** @typedef {"X" | "O"} Mark */

const PATHS = /** @type {Record<string, string>} */ ({
  X: "M-23-23 23 23M23-23-23 23",
  O: "M0-26a26 26 0 0 1 0 52 26 26 0 0 1 0-52",
});

/** Draw a mark, or nothing for an empty square. @param {string | null | undefined} held */
export const mark = (held) =>
  held && held in PATHS
    ? html`
      <svg class="mark side-${held}" viewBox="-50 -50 100 100" aria-hidden="true">
        <path d=${PATHS[held]} />
        <path d=${PATHS[held]} />
      </svg>
    `
    : nothing;

/** @param {Mark} side @returns {Mark} */
export const rivalOf = (side) => side === "X" ? "O" : "X";
