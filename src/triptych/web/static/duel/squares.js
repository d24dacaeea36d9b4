/** The squares of a board: buttons where one can be chosen, and otherwise a picture. */

import { counted } from "../common/format.js";
import { classes, html, nothing } from "../common/lit.js";
import { mark } from "./marks.js";

/** @import { BoardView } from "types/party/duels/board_view.d.ts" */
/** @import { SquareVotes } from "types/party/duels/views.d.ts" */

/** @typedef {[number, number]} Cell */

/**
 * What is shown on a board besides its marks.
 * @typedef {object} BoardOptions
 * @property {(cell: Cell) => void} [choose] makes the open squares buttons
 * @property {Cell | null} [picked] the viewer's own choice
 * @property {SquareVotes[]} [votes]
 * @property {boolean} [miniature] draws it plainly, however large it is
 */

/** @typedef {BoardOptions & {view: BoardView, fresh: boolean}} Drawing */

/** @param {Cell | null | undefined} one @param {Cell} other */
export const isSame = (one, other) => one?.[0] === other[0] && one[1] === other[1];

/** List the cells of a grid, row by row. @param {number} size @returns {Cell[]} */
export const cellsOf = (size) =>
  Array.from({ length: size * size }, (_, at) => [Math.floor(at / size), at % size]);

/** Place a square on its grid. @param {Cell} cell */
export const position = ([row, column]) => `--row: ${row}; --column: ${column}`;

/**
 * @param {Drawing} drawing
 * @param {Cell} cell
 * @param {Cell} [place] on the grid that holds it, which in Ultimate is a small board
 */
export function square({ view, fresh, choose, picked, votes }, cell, place = cell) {
  const held = view.rows[cell[0]][cell[1]];
  const open = view.open.some((each) => isSame(each, cell));
  const tally = votes?.find((each) => isSame(each.cell, cell));
  const latest = isSame(view.last?.cell, cell);
  const style = classes({
    square: true,
    [`side-${held} taken`]: held !== ".",
    "in-play": isSame(view.chosen, cell),
    picked: isSame(picked, cell) || tally?.leading,
    drawing: fresh && latest && view.last?.placed,
    missed: fresh && latest && !view.last?.placed,
  });
  const face = html`${mark(held)}${
    tally ? html`<span class="ballots number">${tally.count}</span>` : nothing
  }`;
  if (!choose) return html`<div class=${style} .style=${position(place)}>${face}</div>`;
  return html`
    <button class=${style} .style=${position(place)} ?disabled=${!open}
      aria-label="Row ${cell[0] + 1}, column ${cell[1] + 1}${held === "." ? "" : `: ${held}`}"
      aria-pressed=${isSame(picked, cell)} @click=${() => choose(cell)}>${face}</button>
  `;
}

/** Describe a board for someone who cannot see it. @param {Drawing} drawing */
export function describe({ view, votes = [] }) {
  const rows = view.rows.map((row, at) =>
    `Row ${at + 1}: ${[...row].map((held) => held === "." ? "empty" : held).join(", ")}.`
  );
  const cast = votes.map(({ cell, count }) =>
    `${counted(count, "vote")} for row ${cell[0] + 1}, column ${cell[1] + 1}.`
  );
  return ["The board.", ...rows, ...cast].join(" ");
}
