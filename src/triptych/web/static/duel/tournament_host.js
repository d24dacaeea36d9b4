/**
 * A tournament on the projector: live boards in a round, the table or bracket between rounds, and
 * the podium.
 */

import { counted } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { useStyles } from "../common/screens.js";
import * as podium from "../host/podium.js";
import { bracket, branchesOf } from "./bracket.js";
import { liveBoards, MOST_BOARDS } from "./live_boards.js";
import { currentPage } from "./paging.js";
import { minutesClock } from "./minutes_clock.js";
import { roundName } from "./rounds.js";
import { leaders, MOST_LINES, wholeTable } from "./table.js";

/** @import { HostTournament } from "types/party/duels/views.d.ts" */
/** @import { HostView } from "types/party/pages.d.ts" */
/** @import { Page } from "../common/screens.js" */

await useStyles("static/duel/tournament_host.css");

const PODIUM_LINES = 5;
const TIES = "Equal scores go to whoever had the stronger opponents, and then by points.";

/** @param {HostTournament} screen @param {Page<HostView>} page */
function inRound({ duels, table, format, round }, { redraw }) {
  const { shown, size, caption } = currentPage(`round ${round}`, duels, MOST_BOARDS, redraw);
  const playing = duels.filter((duel) => !duel.outcome).length;
  const aside = format === "swiss" ? leaders(table) : nothing;
  return {
    news: `${counted(playing, "duel")} under way`,
    caption,
    content: html`<div class="in-round">${liveBoards(shown, size)}${aside}</div>`,
  };
}

/** @param {HostTournament} screen @param {Page<HostView>} page */
function inBreak({ table, bracket: rounds, format, round }, { redraw }) {
  if (format === "swiss") {
    const { shown, size, caption } = currentPage(`table ${round}`, table, MOST_LINES, redraw);
    return { news: "The table so far", caption, content: wholeTable(shown, size) };
  }
  const branches = branchesOf(rounds, round);
  const { shown, caption } = currentPage(`bracket ${round}`, branches, 2, redraw);
  return { news: "Who goes through", caption, content: bracket(shown, rounds.length) };
}

/** @param {HostTournament} screen @param {Page<HostView>} page */
export function draw(screen, page) {
  const { stage, format, round, rounds, table } = screen;
  if (stage === "over") {
    const top = table.slice(0, PODIUM_LINES).map((line) => ({
      ...line,
      score: `Score ${line.score}`,
    }));
    const level = new Set(top.map((line) => line.score)).size < top.length;
    const note = level && format === "swiss" ? TIES : "";
    return podium.draw({ top }, page, { eyebrow: "Tournament", note });
  }
  const { news, caption, content } = (stage === "round" ? inRound : inBreak)(screen, page);
  return html`
    <div class="round-heading">
      <h1>${roundName(format, round, rounds)}</h1>
      <p class="quiet">${news}</p>
      ${caption}${minutesClock(screen.timer, page.view.paused)}
    </div>
    ${content}
  `;
}
