/** A tournament on a phone: this round's duel, and the player's standing between rounds. */

import { figure, ordinal } from "../common/format.js";
import { waiting } from "../common/icons.js";
import { html, keyed, nothing } from "../common/lit.js";
import { misses } from "../guest/misses.js";
import { medal, tally } from "../guest/parts.js";
import { board } from "./board.js";
import { briefing, duelLayout, ending, openQuestion, players, recap } from "./phone.js";
import { minutesClock } from "./minutes_clock.js";
import { roundName } from "./rounds.js";

/** @import { GuestTournament, OwnDuel, TableLine } from "types/party/duels/views.d.ts" */
/** @import { GuestView } from "types/party/pages.d.ts" */
/** @import { Page } from "../common/screens.js" */
/** @import { Status } from "./phone.js" */
/** @import { Cell } from "./squares.js" */

/** @param {OwnDuel} duel */
const moverName = ({ live, mover }) => (mover === "X" ? live.x : live.o).name;

/** @param {OwnDuel} duel @returns {Status} */
function statusOf(duel) {
  const { live, mark, mover: side, poll } = duel;
  if (live.outcome) return ending(live.outcome, mark);
  const [own, name] = [side === mark, moverName(duel)];
  if (poll?.type === "question") {
    const detail = own && duel.again
      ? "You have had this one, so it earns no points"
      : poll.question.category;
    return {
      headline: own ? "Your answer?" : `${name} is answering`,
      detail,
      side,
      clock: poll.timer,
    };
  }
  // Here a round is the tournament's, so the duel's own are called turns.
  const detail = live.board.coming.replace("round", "turn") ||
    (live.bye ? "You have a bye, so this duel is for points" : "");
  if (poll) {
    const took = poll.chosen === poll.right;
    const headline = own
      ? (took ? "The square is yours" : "You miss")
      : `${name} ${took ? "takes the square" : "misses"}`;
    return { headline, detail, side };
  }
  return {
    headline: own ? "Choose a square" : `${name} is choosing`,
    detail,
    side,
    clock: duel.timer,
  };
}

/** @param {TableLine} line */
const record = ({ won, drawn, lost }) =>
  html`${tally("Won", won)}${tally("Drawn", drawn)}${tally("Lost", lost)}`;

/** @param {TableLine[]} top */
const leaders = (top) =>
  top.length
    ? html`
      <ol class="winners card" aria-label="The leaders">
        ${top.map(({ place, name, score }) =>
          html`<li><span class="number place-${place}">${place}</span><bdi>${name}</bdi><span class="number push">${score}</span></li>`
        )}
      </ol>
    `
    : nothing;

/**
 * Say what comes next and, between rounds, where the player stands.
 * @param {GuestTournament} screen
 */
const interval = ({ note, line, stage, top }) =>
  html`
    <p class="card">${note}</p>
    ${line && stage === "break"
      ? html`<dl class="tallies card standing">${tally("Place", ordinal(line.place))}${
        record(line)
      }</dl>`
      : nothing}
    ${leaders(top)}
  `;

/** @param {OwnDuel} duel @param {GuestTournament} screen @param {Page<GuestView>} page */
function ownDuel(duel, screen, { send, pending, view }) {
  const { live, mark, mover, turn, poll, stage } = duel;
  const own = mover === mark;
  /** @param {Cell} cell */
  const pick = ([row, column]) => pending || send({ type: "pick", turn, row, column });
  /** @param {number} option */
  const answer = (option) => send({ type: "answer", question: turn, option });
  /** @type {Cell | null} */
  const picked = pending?.type === "pick" ? [pending.row, pending.column] : null;
  let below = /** @type {unknown} */ (nothing);
  if (stage === "over") below = interval(screen);
  else if (poll?.type === "reveal") below = recap(poll, own ? null : moverName(duel));
  else if (stage === "pick") below = briefing(mark);
  return duelLayout({
    sides: players(live, mark, live.outcome ? live.outcome.winner : mover, "Turn"),
    status: statusOf(duel),
    paused: view.paused,
    board: board(live.board, own && stage === "pick" ? { choose: pick, picked } : {}),
    asked: poll?.type === "question"
      ? openQuestion(
        poll.question,
        poll.can_answer ? { choose: answer, chosen: pending?.option } : {},
      )
      : null,
    below,
  });
}

/** @param {GuestTournament} screen */
function finalStanding({ line, top, podium }) {
  let title = "The tournament is over";
  if (line) title = line.place === 1 ? "You won!" : `You came ${ordinal(line.place)}`;
  return html`
    <div class="middle">
      ${line ? medal(line.place) : nothing}
      <h1>${title}</h1>
      ${line
        ? html`
          <dl class="tallies card">${record(line)}</dl>
          <p class="quiet">${figure(podium?.points ?? 0)} points for your answers</p>
        `
        : nothing}
      ${leaders(top)}
    </div>
    ${misses(podium?.misses ?? [])}
  `;
}

/** @param {GuestTournament} screen @param {Page<GuestView>} page */
export function draw(screen, page) {
  const { stage, format, round, rounds, duel, line } = screen;
  if (stage === "over") return finalStanding(screen);
  const place = line && format === "swiss" ? ` · ${ordinal(line.place)}` : "";
  return html`
    <div class="round-bar">
      <p class="eyebrow">${roundName(format, round, rounds)}${place}</p>
      ${minutesClock(screen.timer, page.view.paused)}
    </div>
    ${duel
      ? keyed(round, ownDuel(duel, screen, page))
      : html`<div class="middle"><h1>No duel for you this round</h1>${
        interval(screen)
      }${waiting}</div>`}
  `;
}
