/**
 * Ultimate's nine small boards. On a phone one of them is enlarged, so that a thumb can hit its
 * squares.
 */

import { classes, html, nothing } from "../common/lit.js";
import { mark } from "./marks.js";
import { cellsOf, isSame, square } from "./squares.js";

/** @import { Cell, Drawing } from "./squares.js" */

/**
 * Which small board is enlarged, and how to enlarge another.
 * @typedef {{on: Cell | null, to(place: Cell): void}} Zoom
 */

const PLACES = cellsOf(3);
const NAMES = [
  "Top left",
  "Top middle",
  "Top right",
  "Middle left",
  "Centre",
  "Middle right",
  "Bottom left",
  "Bottom middle",
  "Bottom right",
];

/** @param {Cell} cell @returns {Cell} */
export const boardOf = ([row, column]) => [Math.floor(row / 3), Math.floor(column / 3)];

/** @param {Drawing} drawing @param {Zoom | null} zoom @param {Cell} place @param {number} index */
function smallBoard(drawing, zoom, place, index) {
  const { view, fresh } = drawing;
  const { owner, closed, playable } = view.small_boards[index];
  const distant = zoom && !isSame(zoom.on, place);
  const inside = distant ? { ...drawing, choose: undefined } : drawing;
  const latest = fresh && view.last?.cell && isSame(boardOf(view.last.cell), place);
  const target = view.chosen ? isSame(boardOf(view.chosen), place) : playable;
  return html`
    <div class=${classes({ "small-board": true, closed, target, distant: distant && zoom.on })}>
      <div class="squares">
        ${PLACES.map((at) => square(inside, [place[0] * 3 + at[0], place[1] * 3 + at[1]], at))}
      </div>
      ${owner
        ? html`<div class=${classes({ owner: true, drawing: latest })}>${mark(owner)}</div>`
        : nothing}
      ${distant && playable
        ? html`<button class="zoom" aria-label="${NAMES[index]} board" @click=${() =>
          zoom.to(place)}></button>`
        : nothing}
    </div>
  `;
}

/** @param {Drawing} drawing @param {Zoom | null} zoom null where every square is large enough */
export function smallBoards(drawing, zoom) {
  /** @param {0 | 1} axis */
  const tracks = (axis) => [0, 1, 2].map((at) => zoom?.on?.[axis] === at ? "3fr" : "1fr").join(" ");
  return html`
    <div class="small-boards" .style=${`grid-template: ${tracks(0)} / ${tracks(1)}`}>
      ${PLACES.map((place, index) => smallBoard(drawing, zoom, place, index))}
    </div>
  `;
}
