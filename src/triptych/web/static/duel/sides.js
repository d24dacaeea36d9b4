/** The two sides of a duel, above its board. */

import { classes, html, nothing } from "../common/lit.js";
import { mark } from "./marks.js";

/** @import { BoardView } from "types/party/duels/board_view.d.ts" */
/** @import { Mark } from "./marks.js" */

/** @typedef {{name: string, detail: string}} SideLabel */

/**
 * @param {BoardView} view
 * @param {(side: Mark) => SideLabel} label
 * @param {Mark | null | undefined} lit the side that is playing, or has won
 * @param {string} [unit] what a round of the duel is called
 */
export function sides(view, label, lit, unit = "Round") {
  /** @param {Mark} side */
  const plate = (side) => {
    const { name, detail } = label(side);
    return html`
      <div class=${classes({ plate: true, [`side-${side}`]: true, lit: side === lit })}>
        ${mark(side)}
        <p><span class="unseen">${side}:</span><bdi class="display">${name}</bdi>${detail
          ? html`<small>${detail}</small>`
          : nothing}</p>
      </div>
    `;
  };
  const settled = view.turn === null || (lit && lit !== view.turn); // the round on show has ended
  return html`
    <div class="sides">
      ${plate("X")}
      <p class="turn"><span class="eyebrow">${unit}</span> <span class="number">${settled
        ? view.rounds
        : view.rounds + 1}</span></p>
      ${plate("O")}
    </div>
  `;
}
