/**
 * A Team Duel on the projector: the board at the left, and the vote, the question or its reveal at
 * the right.
 */

import { counted, figure } from "../common/format.js";
import { icon } from "../common/icons.js";
import { html, keyed, nothing } from "../common/lit.js";
import { explanation, option, options, picture, prompt } from "../common/question.js";
import { useStyles } from "../common/screens.js";
import { timer } from "../common/timer.js";
import * as podium from "../host/podium.js";
import { board } from "./board.js";
import { mark } from "./marks.js";
import { sides } from "./sides.js";

/** @import { Decision, HostTeamDuel, Team } from "types/party/duels/views.d.ts" */
/** @import { HostQuestion, HostReveal } from "types/party/views.d.ts" */
/** @import { HostView } from "types/party/pages.d.ts" */
/** @import { Page } from "../common/screens.js" */

await Promise.all(["team_host", "sides"].map((name) => useStyles(`static/duel/${name}.css`)));

const MOST_NAMES = 20; // of one team

/**
 * @param {string | null} side
 * @param {unknown} headline
 * @param {unknown} detail
 * @param {unknown} [end]
 */
const banner = (side, headline, detail, end) =>
  html`
    <div class="banner side-${side}">
      ${mark(side)}
      <div role="status"><p class="display inked">${headline}</p><p class="quiet">${detail}</p></div>
      ${end}
    </div>
  `;

/** @param {Team} team */
function members({ mark: side, names }) {
  const more = names.length - MOST_NAMES;
  return html`
    <section class="members side-${side}">
      <h2 class="eyebrow inked">Team ${side}</h2>
      <ul class="plain fit">
        ${names.slice(0, MOST_NAMES).map((name) => html`<li><bdi>${name}</bdi></li>`)}
        ${more > 0 ? html`<li class="quiet">and ${more} more</li>` : nothing}
      </ul>
    </section>
  `;
}

/** @param {HostTeamDuel} screen @param {boolean} paused */
function voting({ board: { turn, coming }, teams, votes, timer: clock }, paused) {
  const cast = votes.reduce((sum, { count }) => sum + count, 0);
  const voters = Math.max(cast, teams[turn === "X" ? 0 : 1].connected);
  return html`
    ${banner(turn, `Team ${turn}'s turn`, `${cast} of ${voters} voted`, timer(clock, paused))}
    <div class="call">
      <h1>Vote for a square</h1>
      <p class="quiet">${coming || "Then your team's most chosen answer must be right."}</p>
    </div>
    <div class="teams">${teams.map(members)}</div>
  `;
}

/** @param {HostTeamDuel} screen @param {HostQuestion} poll @param {boolean} paused */
function asking({ board: { turn } }, { question, answered, expected, overtime, ...poll }, paused) {
  const reading = !question.options.length;
  const count = `${answered} of ${expected} answered${overtime ? " · Extra time" : ""}`;
  return html`
    ${banner(
      turn,
      `For Team ${turn}'s square`,
      reading ? "Everyone answers. Get ready…" : count,
      timer(poll.timer, paused),
    )}
    <div class="question fit">${prompt(question)}${reading
      ? nothing
      : options(question.options)}</div>
  `;
}

/** @param {Decision} decision */
function grounds({ option, right, tied, votes }) {
  if (option === null) return "Nobody in the team answered";
  if (tied) return `A tie, and the ${right ? "right" : "wrong"} answer got there first`;
  return `Its top answer, with ${counted(votes[option], "vote")}, was ${right ? "right" : "wrong"}`;
}

/** @param {HostTeamDuel} screen @param {HostReveal} poll @param {Decision} decision */
function revealing({ outcome }, { question, right, votes, ...poll }, decision) {
  const { team } = decision;
  const others = votes.map((count, index) => count - decision.votes[index]);
  const counts = {
    X: team === "X" ? decision.votes : others,
    O: team === "O" ? decision.votes : others,
  };
  const most = Math.max(1, ...decision.votes, ...others);
  /** @param {"X" | "O"} side @param {number} index */
  const bar = (side, index) =>
    html`
      <p class="team-votes number side-${side} ${side === team && index === decision.option
        ? "counted"
        : ""}"
        .style=${`--share: ${counts[side][index] / most}`}>
        <span class="unseen">Team ${side}:</span>${counts[side][index]}
      </p>
    `;
  const stamp = html`<span class="verdict-stamp pop ${decision.right ? "right" : ""}">${
    icon(decision.right ? "check" : "cross")
  }</span>`;
  const headline = `Team ${team} ${decision.right ? "takes the square" : "misses"}`;
  return html`
    ${outcome
      ? banner(
        outcome.winner,
        outcome.headline,
        outcome.reason,
        html`<span class="cup pop inked">${icon("trophy")}</span>`,
      )
      : banner(
        team,
        headline,
        poll.void ? "This question earns no points" : grounds(decision),
        stamp,
      )}
    <div class="team-reveal fit">
      <div class="asked">
        <div><h1 class="written" dir="auto" .textContent=${question.text}></h1></div>
        ${picture(question.picture)}
      </div>
      <div class="team-tally">
        <span></span>${mark("X")}${mark("O")}
        ${question.options.map((text, index) =>
          html`${option(text, index, { right })}${bar("X", index)}${bar("O", index)}`
        )}
      </div>
      ${explanation(poll.explanation)}
    </div>
  `;
}

/** @param {HostTeamDuel} screen @param {boolean} paused */
function card(screen, paused) {
  const { poll, decision } = screen;
  if (poll?.type === "question") return asking(screen, poll, paused);
  return poll && decision ? revealing(screen, poll, decision) : voting(screen, paused);
}

/** @param {HostTeamDuel} screen @param {Page<HostView>} page */
export function draw(screen, page) {
  const { teams, votes, decision, outcome } = screen;
  if (screen.podium && outcome) {
    return podium.draw(screen.podium, page, { eyebrow: outcome.headline, heading: "Top scorers" });
  }
  const lit = outcome ? outcome.winner : decision?.team ?? screen.board.turn;
  /** @param {string} side */
  const label = (side) => ({
    name: `Team ${side}`,
    detail: `${figure(teams[side === "X" ? 0 : 1].points)} points`,
  });
  return html`
    <div class="team-duel">
      ${sides(screen.board, label, lit)} ${board(screen.board, { votes })}
      <div class="card lit side-${lit} ${outcome ? "decided" : ""}">${keyed(
        screen.turn,
        card(screen, page.view.paused),
      )}</div>
    </div>
  `;
}
