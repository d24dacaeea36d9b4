/** The guest's page. Its address ends in the room's code, or it asks for one. */

import { notify } from "../common/notices.js";
import { connectionNotice, Room } from "../common/room.js";
import { lazily, show } from "../common/screens.js";
import { guestToken } from "../common/storage.js";
import { codeEntry } from "./code.js";
import { Door } from "./door.js";
import { connecting, ending } from "./messages.js";
import { seated } from "./seated.js";

/** @import { GuestState } from "types/online/wire/party.d.ts" */
/** @import { DuelPage } from "types/online/wire/duel_page.d.ts" */

const freeDuel = lazily(() => import("../duel/free.js"));

/** @param {string} code */
function enter(code) {
  /** @type {Room<GuestState | DuelPage>} */
  const room = new Room({ code, token: guestToken() }, {
    changed: redraw,
    refused(refusal) {
      if (room.state?.view.type === "door") door.problem = refusal;
      else notify(refusal.text);
    },
  });
  const door = new Door(room, redraw);

  function content() {
    const view = room.state?.view;
    if (room.ended) return ending(room.ended, code, view);
    if (!view) return connecting();
    if (view.type === "duel_room") {
      const send = room.send.bind(room);
      return freeDuel(view, { view, send, pending: room.pending, redraw });
    }
    return view.type === "door" ? door.draw(view) : seated(view, room, redraw);
  }

  function redraw() {
    show([content(), connectionNotice(room, "Trying again… If this lasts, check your Wi-Fi.")]);
  }

  redraw();
}

const code = location.pathname.split("/").pop();
if (code) enter(code.toUpperCase());
else show(codeEntry());
