/** The function that draws each of a guest's screens, by its tag. */

import { lazily } from "../common/screens.js";
import * as handedIn from "./handed_in.js";
import * as homework from "./homework.js";
import * as lobby from "./lobby.js";
import * as podium from "./podium.js";
import * as question from "./question.js";
import * as reveal from "./reveal.js";

/** @type {Record<string, import("../common/screens.js").Screen>} */
export const SCREENS = {
  handed_in: handedIn.draw,
  homework: homework.draw,
  lobby: lobby.draw,
  podium: podium.draw,
  question: question.draw,
  reveal: reveal.draw,
  "team-duel": lazily(() => import("../duel/team_guest.js")),
  tournament: lazily(() => import("../duel/tournament_guest.js")),
};
