/** A round's duels on the projector, each as a small live board between its players' names. */

import { icon } from "../common/icons.js";
import { classes, html, keyed, nothing } from "../common/lit.js";
import { board } from "./board.js";
import { mark } from "./marks.js";

/** @import { LiveDuel } from "types/party/duels/views.d.ts" */
/** @import { Mark } from "./marks.js" */

/** Columns and rows. The first that holds all the duels is used. */
const ARRANGEMENTS = [[1, 1], [2, 1], [3, 1], [3, 2], [4, 2], [5, 2], [4, 3], [5, 3]];

export const MOST_BOARDS = 15;

/** @param {LiveDuel} duel @param {Mark} side */
function player({ x, o, board, outcome }, side) {
  const won = outcome?.winner === side;
  const style = classes({
    player: true,
    [`side-${side}`]: true,
    lit: won || board.turn === side,
    quiet: outcome && !won,
  });
  return html`
    <p class=${style}>
      ${mark(side)}<bdi>${(side === "X" ? x : o).name}</bdi>
      ${won ? html`${icon("trophy")}<span class="unseen">has won</span>` : nothing}
    </p>
  `;
}

/** @param {LiveDuel} duel @param {boolean} miniature */
const liveBoard = (duel, miniature) =>
  keyed(
    `${duel.x.name}\n${duel.o.name}`,
    html`
      <li class="live">
        ${player(duel, "X")}
        <div class="live-board">
          ${board(duel.board, { miniature })}
          ${duel.outcome && !duel.outcome.winner
            ? html`<span class="chip pop">Draw</span>`
            : nothing}
        </div>
        ${player(duel, "O")}
      </li>
    `,
  );

/**
 * @param {LiveDuel[]} duels
 * @param {number} places to lay out for, which a last page may not fill
 */
export function liveBoards(duels, places) {
  const [columns, rows] = ARRANGEMENTS.find(([across, down]) => across * down >= places) ?? [5, 3];
  return html`
    <ul class="plain live-boards rows-${rows}" aria-label="The duels" .style=${`--columns: ${columns}; --rows: ${rows}`}>
      ${duels.map((duel) => liveBoard(duel, rows > 1))}
    </ul>
  `;
}
