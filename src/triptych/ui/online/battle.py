"""A battle against someone elsewhere, or between two others."""

import math
import time

from msgspec.structs import replace
from pygame import FRect

from triptych.core.ticks import SECOND
from triptych.online.battle.client import BattleClient
from triptych.stack import Game
from triptych.stack import events as ev
from triptych.stack.tuning import TUNINGS
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import GOLD, GROUND, LARGE, QUIET, TEXT, TITLE
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Signal
from triptych.ui.online.match_screen import MatchScreen
from triptych.ui.online.routes import OnlineRoutes
from triptych.ui.online.session import OnlineSession
from triptych.ui.screen import game_action
from triptych.ui.stack.battle_stage import BattleStage
from triptych.ui.stack.relay import PLAY_HINTS, Relay
from triptych.ui.stack.sounds import play_count
from triptych.ui.widgets import Reply, SecondPress

_FINALE_TICKS = 2 * SECOND
_SECOND_PRESS_TICKS = 3 * SECOND
_NOTICE = FRect(360, 264, 560, 176)


class Facing:
    """A battle as its stage needs it, with the player's own game first."""

    def __init__(self, client: BattleClient) -> None:
        self._client, self.order = client, (1, 0) if client.seat else (0, 1)
        names = client.setup.names or ("Player 1", "Player 2")
        self.setup = replace(client.setup, names=(names[self.order[0]], names[self.order[1]]))
        self.tuning, self.first_to = TUNINGS[self.setup.rules], int(self.setup.options["first_to"])
        self.break_left = 0
        self.follow()

    def follow(self) -> None:
        state, sides, (near, far) = self._client.state, self._client.round.sides, self.order
        winners = [verdict.winner for verdict in state.verdicts]
        self.games: tuple[Game, Game] = sides[near].game, sides[far].game
        self.wins = winners.count(near), winners.count(far)
        self.round, self.over = state.round, state.over
        last = state.winner if state.over else winners[-1] if winners else None
        self.winner = None if last is None else self.order.index(last)
        if self._client.in_round or state.over:
            self.break_left = 0
        else:
            self.break_left = max((self.break_left or self.tuning.round_break_ticks) - 1, 1)


class NetBattleScreen(MatchScreen):
    """The screen of an online battle, for a player or a spectator. It cannot be paused."""

    steady = True
    music = "battle"
    notice_width = 272
    announces_lost_connection = True

    def __init__(self, ctx: Context, online: OnlineRoutes, session: OnlineSession) -> None:
        super().__init__(ctx)
        assert session.battle is not None
        self._session, self.client = session, session.battle
        self._battle, self._relay = Facing(self.client), Relay(ctx.settings)
        self.scene = BattleStage(ctx.settings, self._battle)
        self.scene.rival_is_far = self.client.seat is not None
        self._live: Game | None = None  # the game that the keys are going to
        self._ended, self._count, self._finale = len(self.client.state.verdicts), 0, 0
        self._leaving = SecondPress()

    def on_signal(self, signal: Signal) -> bool:
        if self._live:
            self._relay.send(signal)
        if game_action(self.ctx.settings, signal) == "pause":
            self.ctx.answer(self.on_action("back"))
            return True
        return self.client.seat is not None and self._relay.key(signal) is not None

    def on_action(self, action: str) -> Reply | None:
        ctx = self.ctx
        if self._battle.over and action in ("back", "confirm"):
            ctx.nav.close()
        elif action != "back":
            return None
        elif self.client.seat is None:
            ctx.nav.open(closing=2)  # and its room
        elif self._leaving.objection(self) is None:
            ctx.nav.open(closing=2)
            ctx.notices.show("You have left the battle.")
        else:
            ctx.decline("It cannot be paused. Press again to leave, and lose.")
            return Reply.SILENT
        return Reply.WENT_BACK

    def update(self) -> None:
        client, battle, now = self.client, self._battle, time.monotonic()
        self._leaving.update(self if self._leaving.age < _SECOND_PRESS_TICKS else None)
        battle.follow()
        own, waiting = battle.games[0], client.waiting(now)
        live = own if client.seat is not None and client.running and not waiting else None
        if live and live is not self._live:
            self._relay.resync(live, self.ctx.devices.held)
        self._live = live
        events: list[ev.Event] = [
            ev.AtSeat(battle.order.index(at.seat), at.events)
            for at in client.advance(now, lambda game: self._relay.take(game, game.handling))
        ]
        if self._ended < len(client.state.verdicts) or (battle.over and not self._finale):
            self._ended = len(client.state.verdicts)
            events.append(ev.RoundEnded(battle.winner))
        self._count = (waiting or own.countdown) * client.running
        play_count(self.ctx.audio, self._count)
        watching = self._session.place.watching if self._session.place else 0
        self.scene.note = f"{watching} watching" * bool(watching)
        self.scene.update(events)
        self.scene.play_sounds(self.ctx.audio, events)
        self._finale += battle.over
        if self._finale >= _FINALE_TICKS:
            self.ctx.nav.close()

    def draw(self, canvas: Canvas) -> None:
        scene, state = self.scene, self.client.state
        scene.draw_still(canvas)
        scene.draw(canvas)
        if state.why:
            _draw_notice(canvas, "The battle is over", f"{state.why}.")
        elif state.over:
            scene.draw_outcome(canvas, self._finale)
        elif not self._session.connected:
            _draw_notice(canvas, "No connection", "Trying again. The battle waits 30 seconds.")
        elif state.absent:
            seat, seconds = min(state.absent.items(), key=lambda pair: pair[1])
            left = max(math.ceil(seconds - (time.monotonic() - self.client.told_at)), 0)
            name = (self.client.setup.names or ("", ""))[seat == 1]
            _draw_notice(canvas, f"Paused: {left}", f"Waiting for {name} to come back.")
        elif self._count:
            scene.draw_count(canvas, self._count)

    def hints(self) -> list[Hint]:
        leave = Hint("back", "Continue" if self._battle.over else "Leave")
        if self.client.seat is None:
            return [leave]
        # On a pad, the menus' way back turns a piece, so this names the pause button.
        leave = Hint("pause", leave.label, "stack", lambda: self.ctx.answer(self.on_action("back")))
        return [*PLAY_HINTS, leave]


def _draw_notice(canvas: Canvas, title: str, words: str) -> None:
    canvas.fill(canvas.bounds, GROUND, 0.6)
    canvas.card(_NOTICE)
    canvas.outline(_NOTICE, GOLD, 12, 2)
    canvas.text(title, _NOTICE.centerx, _NOTICE.y + 52, TITLE, TEXT, Face.LABEL, "centre")
    area = FRect(_NOTICE.x + 24, _NOTICE.y + 92, _NOTICE.w - 48, 68)
    canvas.paragraph(words, area, LARGE, QUIET, "centre")
