/** Any of Duel's five boards, at any size. It animates a round that it sees arrive. */

import { classes, html, nothing, render, svg } from "../common/lit.js";
import { useStyles } from "../common/screens.js";
import { mark } from "./marks.js";
import { cellsOf, describe, position, square } from "./squares.js";
import { boardOf, smallBoards } from "./ultimate.js";

/** @import { BoardView } from "types/party/duels/board_view.d.ts" */
/** @import { BoardOptions, Cell, Drawing } from "./squares.js" */

await useStyles("static/duel/board.css");

const ZOOMS_BELOW = 480; // pixels: nine squares of 48, and their frames
const STEPS = { down: [1, 0], up: [-1, 0], right: [0, 1], left: [0, -1] };

/**
 * Draw the marks that a shift pushes off an edge, just beyond it.
 * @param {string[]} rows
 * @param {number[]} step
 */
function leaving(rows, [down, across]) {
  const size = rows.length;
  return cellsOf(size).map(([row, column]) => {
    const [toRow, toColumn] = [row + down, column + across];
    if (rows[toRow]?.[toColumn]) return nothing;
    const held = rows[(toRow + size) % size][(toColumn + size) % size];
    return html`<div class="square leaving" .style=${position([toRow, toColumn])}>${
      mark(held)
    }</div>`;
  });
}

/** @param {Drawing} drawing @param {number} sizeBefore */
function grid(drawing, sizeBefore) {
  const { rows, last } = drawing.view;
  const step = drawing.fresh && last?.shift ? STEPS[last.shift] : null;
  const growing = drawing.fresh && sizeBefore < rows.length;
  const from = step ? position([-step[0], -step[1]]) : `--scale: ${rows.length / sizeBefore}`;
  return html`
    <div class=${classes({
      squares: true,
      shifting: step,
      growing,
    })} .style=${`--size: ${rows.length}; ${from}`}>
      ${cellsOf(rows.length).map((cell) => square(drawing, cell))}
      ${step ? leaving(rows, step) : nothing}
    </div>
  `;
}

/** @param {BoardView} view */
function winningLine({ line, rows, small_boards }) {
  if (!line.length) return nothing;
  const size = small_boards.length ? 3 : rows.length;
  const [[top, left], middle, [bottom, right]] = line;
  const owner = small_boards[middle[0] * 3 + middle[1]]?.owner ?? rows[middle[0]][middle[1]];
  const [down, across] = [(bottom - top) / 8, (right - left) / 8]; // it runs a little past each end
  const path = `M${left - across} ${top - down}L${right + across} ${bottom + down}`;
  return html`
    <svg class="winning-line side-${owner}" viewBox="-0.5 -0.5 ${size} ${size}"
      aria-hidden="true">
      ${[0, 1].map(() => svg`<path d=${path} pathLength="1" />`)}
    </svg>
  `;
}

class DuelBoard extends HTMLElement {
  /** @type {Drawing | undefined} */
  #drawing;
  #sizeBefore = 0;
  /** The small board that the player has enlarged. @type {Cell | null} */
  #zoomed = null;
  #narrow = false;
  #resizes = new ResizeObserver(() => {
    const narrow = this.clientWidth < ZOOMS_BELOW;
    if (narrow === this.#narrow) return;
    this.#narrow = narrow;
    this.#draw();
  });

  /** @param {BoardOptions & {view: BoardView}} shown */
  set shown(shown) {
    const before = this.#drawing;
    // Squares that become buttons are drawn anew, which must not play the last round again.
    let fresh = Boolean(before?.fresh && !before.choose === !shown.choose);
    if (shown.view.rounds !== before?.view.rounds) {
      fresh = shown.view.rounds - 1 === before?.view.rounds;
      this.#sizeBefore = (before ?? shown).view.rows.length;
      this.#zoomed = null;
    }
    this.#drawing = { ...shown, fresh };
    this.#draw();
  }

  connectedCallback() {
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  /** @param {Drawing} drawing */
  #zoom(drawing) {
    const { view, choose, picked } = drawing;
    if (!choose || !this.#narrow) return null;
    const forced = view.small_boards.filter((each) => each.playable).length === 1;
    const within = forced ? view.open[0] : picked;
    return {
      on: this.#zoomed ?? (within ? boardOf(within) : null),
      to: (/** @type {Cell} */ place) => {
        this.#zoomed = place;
        drawing.fresh = false;
        this.#draw();
        /** @type {HTMLElement} */ (this.querySelector("button.square:enabled")).focus();
      },
    };
  }

  #draw() {
    const drawing = this.#drawing;
    if (!drawing) return;
    const { view, choose, fresh, miniature } = drawing;
    const style = classes({ board: true, [`side-${view.turn}`]: view.turn, fresh, miniature });
    render(
      html`
        <div class=${style} role=${choose ? "group" : "img"} aria-label=${describe(drawing)}>
          ${view.small_boards.length
            ? smallBoards(drawing, this.#zoom(drawing))
            : grid(drawing, this.#sizeBefore)}
          ${winningLine(view)}
        </div>
      `,
      this,
    );
  }
}

customElements.define("duel-board", DuelBoard);

/**
 * Draw a board, as wide as the space that it is given.
 * @param {BoardView} view
 * @param {BoardOptions} [options]
 */
export const board = (view, options) =>
  html`<duel-board .shown=${{ ...options, view }}></duel-board>`;
