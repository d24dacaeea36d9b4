/** A Team Duel on a phone: vote for a square, answer with everyone, and see what the team did. */

import { html, nothing } from "../common/lit.js";
import * as podium from "../guest/podium.js";
import { board } from "./board.js";
import { duelLayout, ending, openQuestion, recap, sideCard } from "./phone.js";
import { sides } from "./sides.js";

/** @import { GuestTeamDuel } from "types/party/duels/views.d.ts" */
/** @import { GuestView } from "types/party/pages.d.ts" */
/** @import { GuestQuestion } from "types/party/views.d.ts" */
/** @import { Page } from "../common/screens.js" */
/** @import { Status } from "./phone.js" */
/** @import { Cell } from "./squares.js" */

/**
 * @param {GuestTeamDuel} screen
 * @param {GuestQuestion} poll
 * @param {Page} page
 * @returns {Status}
 */
function answering({ team, board: { turn } }, poll, { pending, view }) {
  const late = !poll.can_answer && !view.paused && poll.question.options.length;
  let headline = poll.question.options.length ? "Choose an answer" : "Get ready…";
  if (poll.chosen !== null) headline = "Your answer is in";
  else if (pending) headline = "Sending your answer…";
  else if (late) headline = "Time is up";
  const detail = turn === team ? "For your team's square" : "For your own points";
  return { headline, detail, side: team, clock: poll.timer };
}

/** @param {GuestTeamDuel} screen @param {Page} page @returns {Status} */
function statusOf(screen, page) {
  const { team, poll, decision, outcome, board: { turn, coming } } = screen;
  if (outcome) return ending(outcome, team, "Your team wins!");
  if (poll?.type === "question") return answering(screen, poll, page);
  if (decision) {
    const who = decision.team === team ? "Your team" : `Team ${decision.team}`;
    const headline = `${who} ${decision.right ? "takes the square" : "misses"}`;
    return { headline, detail: coming, side: decision.team };
  }
  const own = screen.vote ? "Your vote is in" : "Vote for a square";
  const headline = screen.can_vote ? own : `Team ${turn} is voting`;
  return { headline, detail: coming, side: turn, clock: screen.timer };
}

/** @param {GuestTeamDuel} screen */
const teamCard = ({ team, can_vote }) =>
  sideCard(
    team,
    `You are in Team ${team}`,
    can_vote
      ? "Your team's most chosen answer must be right to take the square."
      : "You answer their question too, for points.",
  );

/** @param {GuestQuestion} poll @param {Page} page */
function question(poll, { send, pending, view }) {
  const { id, options } = poll.question;
  const chosen = poll.chosen ?? pending?.option ?? null;
  return openQuestion(poll.question, {
    chosen,
    choose: (option) => send({ type: "answer", question: id, option }),
    ruledOut: (poll.can_answer && !view.paused) || chosen !== null ? [] : [...options.keys()],
  });
}

/** @param {GuestTeamDuel} screen @param {Page<GuestView>} page */
export function draw(screen, page) {
  const { stage, team, turn, poll, decision, outcome } = screen;
  if (screen.podium && outcome) {
    const { headline, detail, side } = statusOf(screen, page);
    return html`${sideCard(side, headline, detail)}${podium.draw(screen.podium)}`;
  }
  /** @param {Cell} cell */
  const vote = ([row, column]) => page.send({ type: "pick", turn, row, column });
  /** @type {Cell | null} */
  const picked = page.pending?.type === "pick"
    ? [page.pending.row, page.pending.column]
    : screen.vote;
  /** @param {string} side */
  const label = (side) => ({ name: `Team ${side}`, detail: side === team ? "Your team" : "" });
  return duelLayout({
    sides: sides(
      screen.board,
      label,
      outcome ? outcome.winner : decision?.team ?? screen.board.turn,
    ),
    status: statusOf(screen, page),
    paused: page.view.paused,
    board: board(screen.board, screen.can_vote ? { choose: vote, picked } : {}),
    asked: poll?.type === "question" ? question(poll, page) : null,
    below: poll?.type === "reveal" && poll.asked
      ? recap(poll, null)
      : stage === "vote" || stage === "reveal"
      ? teamCard(screen)
      : nothing,
  });
}
