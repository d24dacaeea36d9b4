/** A knockout's bracket on the projector. One that is too tall is cut into branches. */

import { classes, html } from "../common/lit.js";
import { roundName } from "./rounds.js";

/** @import { BracketPair } from "types/party/duels/views.d.ts" */

/** @typedef {{round: number, pairs: BracketPair[]}[]} Branch its columns, from the left */

const MOST_PAIRS = 8; // in one column

/**
 * Return the whole bracket if it fits, or else as much as fits and has the latest round in it.
 * @param {BracketPair[][]} bracket
 * @param {number} latest the round, from 1
 * @returns {Branch[]}
 */
export function branchesOf(bracket, latest) {
  const columns = bracket.map((pairs, index) => ({ round: index + 1, pairs }));
  const count = bracket[latest - 1].length / MOST_PAIRS;
  if (count <= 1) return [columns.filter(({ pairs }) => pairs.length <= MOST_PAIRS)];
  return Array.from(
    { length: count },
    (_, at) =>
      columns.slice(latest - 1, latest + 1).map(({ round, pairs }) => {
        const share = pairs.length / count;
        return { round, pairs: pairs.slice(at * share, (at + 1) * share) };
      }),
  );
}

/** @param {BracketPair} pair @param {number} round */
const pairing = ({ names, through }, round) =>
  html`
    <li>
      <div class="pair">
        ${names.map((name, index) =>
          html`<p class=${
            classes({ through: index === through, quiet: !name || index === 1 - (through ?? NaN) })
          }><bdi>${name || (round === 1 ? "Bye" : "")}</bdi><span class="unseen">${
            index === through ? "goes through" : ""
          }</span></p>`
        )}
      </div>
    </li>
  `;

/** @param {Branch[]} branches @param {number} rounds in the whole knockout */
export const bracket = (branches, rounds) =>
  html`
    <div class="bracket pairs-${branches[0][0].pairs.length}">
      ${branches.map((branch) =>
        html`
          <div class="branch">
            ${branch.map(({ round, pairs }) =>
              html`
                <div>
                  <h2 class="eyebrow">${roundName("knockout", round, rounds)}</h2>
                  <ol class="plain">${pairs.map((pair) => pairing(pair, round))}</ol>
                </div>
              `
            )}
          </div>
        `
      )}
    </div>
  `;
