/** A free duel's match in a browser: the board, the question with its hints, and the end. */

import { icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { misses } from "../guest/misses.js";
import { board } from "./board.js";
import { briefing, duelLayout, ending, openQuestion, players, recap } from "./phone.js";

/** @import { DuelPlay, DuelRoomView, HintOffer, OpenQuestion } from "types/online/wire/duel_page.d.ts" */
/** @import { IconName } from "../common/icons.js" */
/** @import { Page } from "../common/screens.js" */
/** @import { Mark } from "./marks.js" */
/** @import { Status } from "./phone.js" */
/** @import { Cell } from "./squares.js" */

/** @type {Record<string, IconName>} */
const HINT_ICONS = {
  eliminate: "cross",
  category: "tag",
  time: "clock",
  letter: "letter",
  skip: "skip",
};

/** @param {DuelPlay} play @param {Mark | null} side */
const nameOf = (play, side) => (side === "X" ? play.x : play.o).name;

/**
 * Return the numbers of a move that is on its way, if it is of that kind.
 * @param {Page} page
 * @param {string} kind
 */
function underWay({ pending }, kind) {
  const [sent, numbers] = pending?.text?.split(":") ?? [];
  return sent === kind ? numbers.split(".").map(Number) : null;
}

/** @param {DuelPlay} play @param {DuelRoomView} view @returns {Status} */
function statusOf(play, { seats }) {
  const { asking, outcome, timer: clock, board: { turn: side, coming } } = play;
  if (outcome) return ending(outcome, play.mark);
  const [own, name] = [side === play.mark, nameOf(play, side)];
  const away = seats[side === "X" ? 0 : 1]?.present ? "" : "They are away, and can come back";
  if (!asking) {
    return {
      headline: own ? "Choose a square" : `${name} is choosing`,
      detail: away || coming,
      side,
      clock,
    };
  }
  const clues = [asking.question.category, asking.letter && `Starts with “${asking.letter}”`];
  const detail = away || clues.filter(Boolean).join(" · ");
  return { headline: own ? "Your answer?" : `${name} is answering`, detail, side, clock };
}

/** @param {OpenQuestion} asking @param {((text: string) => void) | null} move @param {Page} page */
function question({ question, struck: ruledOut, hints }, move, page) {
  if (!move) return openQuestion(question, { ruledOut });
  /** @param {HintOffer} hint */
  const button = ({ id, name, usable }) =>
    html`<button class="button" ?disabled=${!usable} @click=${() => move(`hint:${id}`)}>${
      icon(HINT_ICONS[id])
    }${name}</button>`;
  const chosen = underWay(page, "answer")?.[0];
  return html`
    ${openQuestion(question, { ruledOut, chosen, choose: (option) => move(`answer:${option}`) })}
    ${hints.length
      ? html`<div class="hints" role="group" aria-label="Hints">${hints.map(button)}</div>`
      : nothing}
  `;
}

/** @param {DuelRoomView} view @param {Page} page */
function rematch({ seats, seat, terms }, { send, pending }) {
  if (seat === null) return nothing;
  const rival = seats[1 - seat];
  return html`
    <p role="status" class="rematch-news">${!rival
      ? "Your rival has left. Someone else can take their seat with this page's link."
      : rival.ready
      ? html`<bdi>${rival.name}</bdi> wants a rematch.`
      : nothing}</p>
    <button class="button primary large" aria-busy=${Boolean(pending)}
      @click=${() => send({ type: "ready", terms })}>${rival
        ? "Rematch"
        : "Wait for another rival"}</button>
  `;
}

/** @param {DuelPlay} play @param {DuelRoomView} view @param {Page} page */
export function match(play, view, page) {
  const { mark, asking, judged, outcome, seen } = play;
  const own = mark !== null && mark === play.board.turn;
  /** @param {string} text */
  const move = (text) => page.pending || page.send({ type: "move", text, seen });
  /** @param {Cell} cell */
  const choose = ([row, column]) => move(`pick:${row}.${column}`);
  // It stays under the rival's question, so that a quick rival cuts no explanation short.
  const last = judged && !(own && asking)
    ? recap(judged, judged.mark === mark ? null : nameOf(play, judged.mark))
    : nothing;
  const opening = mark && !play.board.rounds && !asking && !outcome ? briefing(mark) : nothing;
  return duelLayout({
    sides: players(play, mark, outcome ? outcome.winner : play.board.turn),
    status: statusOf(play, view),
    board: board(play.board, own && !asking ? { choose, picked: underWay(page, "pick") } : {}),
    asked: asking && question(asking, own ? move : null, page),
    below: html`${opening}${outcome ? rematch(view, page) : nothing}${last}${misses(play.misses)}`,
  });
}
