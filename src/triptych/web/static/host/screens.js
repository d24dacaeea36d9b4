/** The function that draws each of the projector's screens, by its tag. */

import { lazily } from "../common/screens.js";
import * as homework from "./homework.js";
import * as lobby from "./lobby.js";
import * as podium from "./podium.js";
import * as question from "./question.js";
import * as reveal from "./reveal.js";

/** @type {Record<string, (screen: any, page: import("./main.js").HostPage) => unknown>} */
export const SCREENS = {
  homework: homework.draw,
  lobby: lobby.draw,
  podium: podium.draw,
  question: question.draw,
  reveal: reveal.draw,
  "team-duel": lazily(() => import("../duel/team_host.js")),
  tournament: lazily(() => import("../duel/tournament_host.js")),
};
