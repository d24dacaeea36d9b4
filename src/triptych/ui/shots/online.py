"""The online screens for `triptych screenshot`, on a session with a script for a server."""

from collections.abc import Iterator
from hashlib import sha256

from base58 import b58encode
from msgspec.structs import replace

from triptych import stack
from triptych.core.options import Options
from triptych.core.ticks import SECOND
from triptych.online import wire
from triptych.online.battle.referee import BattleReferee
from triptych.online.client.messages import Balance
from triptych.online.kinds import kind_of
from triptych.online.terms import Terms
from triptych.stack.bot import BOT_HANDLING, Bot
from triptych.store import preferences
from triptych.ui.app import App
from triptych.ui.duel.lobby.name_field import TEAMS
from triptych.ui.online.hub.screen import HubScreen
from triptych.ui.online.session import OnlineSession
from triptych.ui.shots.staging import Shot, settle, wait

_PEOPLE = [wire.Person(b58encode(sha256(name.encode()).digest()).decode(), name) for name in TEAMS]


def _resolved(mode: str, options: Options) -> Terms:
    terms = Terms(mode, options)
    return kind_of(terms).resolve(terms)


_ROOMS = [
    wire.RoomInfo(code, _resolved(mode, options), seats, phase, turn, questions=origin)  # type: ignore[arg-type]
    for code, mode, options, seats, phase, turn, origin in (
        ("KTRPN", "battle", {}, (_PEOPLE[0], _PEOPLE[1]), "waiting", None, None),
        ("BXWDL", "ultimate", {"stake": "0.1"}, (_PEOPLE[2], _PEOPLE[0]), "playing", 1, "host"),
        ("MQZFS", "shifting", {}, (_PEOPLE[0], _PEOPLE[3]), "playing", 1, "mixed"),
        ("HVJCG", "blitz", {}, (_PEOPLE[4], None), "waiting", None, "builtin"),
    )
]
_RATED = [wire.Rated(n + 1, name, 1570 - 28 * n, 12 - n) for n, name in enumerate(TEAMS)]
_FINISHED = [
    wire.Finished("", "Stack battle", (TEAMS[0], TEAMS[n]), n % 2, 16 - 32 * (n % 2))
    for n in (2, 1, 4)
]
_OVERVIEW = wire.Overview(
    _ROOMS, _ROOMS[1:3],
    _FINISHED,
    {"battle": _RATED, "duel": _RATED[:4]}, ["builtin"], True,
    wire.Hosting({"builtin": 3347}, [wire.Member(person, False) for person in _PEOPLE]),
)  # fmt: skip


class _Scripted(OnlineSession):
    script: tuple[wire.Message, ...] = ()

    def news(self) -> Iterator[wire.Message]:
        script, self.script = self.script, ()
        return filter(self._take, script)


def _door(app: App) -> None:
    app.ctx.settings[preferences.NAME] = TEAMS[0]
    app.flow.online.open()
    wait(app, SECOND)


def _hosting(app: App, *script: wire.Message) -> None:
    _door(app)
    session = app.flow.online.session = _Scripted(app.ctx.home, TEAMS[0])
    session.address, session.reach = "192.168.1.20", "network"
    session.send(wire.Join(_ROOMS[0].code))
    welcome = wire.Welcome(_PEOPLE[0], True, wire.ChainInfo("", "", ""))
    session.script = welcome, replace(_OVERVIEW, mine=[]), _OVERVIEW, *script
    wait(app, SECOND)


def _page(app: App, index: int, *script: wire.Message) -> None:
    _hosting(app, *script)
    app.nav.close()
    assert isinstance(app.screen, HubScreen)
    app.screen.tabs.choose(index)
    wait(app, SECOND)


def _leaderboard(app: App) -> None:
    results = []
    for seed in range(len(TEAMS)):
        game, bot = stack.new_game("marathon", seed, handling=BOT_HANDLING), Bot(6 + seed, 1, 1)
        while game.lines < 30 and not game.over:
            game.tick(bot.inputs(game))
        results.append(game.result())
    results.sort(key=lambda result: -int(result["score"]))
    places = [wire.Place(n + 1, TEAMS[n - 2], dict(result), "") for n, result in enumerate(results)]
    _page(app, 2, wire.Board("marathon", game.setup.options, places))


def _place(phase: str = "waiting") -> wire.InRoom:
    return wire.InRoom(replace(_ROOMS[0], phase=phase), 0, (False, True), (True, True), 2)


def _duel_room(app: App) -> None:
    room = replace(_ROOMS[3], seats=(_PEOPLE[4], _PEOPLE[0]))
    _hosting(app, wire.InRoom(room, 1, (True, False), (True, True), 0))


def _battle(app: App) -> None:
    battle = stack.new_battle("battle", 5, handling=BOT_HANDLING, rival=BOT_HANDLING)
    bots, streams = (Bot(5, 2, 2), Bot(8, 1, 1)), (wire.Stream(0, [], []), wire.Stream(0, [], []))
    while battle.in_round and battle.steps < 20 * SECOND:
        keys = [bot.inputs(game) for bot, game in zip(bots, battle.games, strict=True)]
        for seat, stream in enumerate(streams):
            inputs, stream.end = (*battle.garbage.due(seat), *keys[seat]), battle.steps + 1
            stream.entries += [(battle.steps, inputs)] if inputs else []
        battle.play(*keys)
    state = BattleReferee(1, replace(battle.setup, names=TEAMS[:2]), 0).state(0)
    _hosting(app, _place("playing"), replace(state, streams=streams, clock=battle.steps))


def _reach(app: App) -> None:
    _door(app)
    settle(app, "confirm")


def _keyboard(app: App) -> None:
    _door(app)
    app.ctx.devices.last_used = "gamepad"
    settle(app, "up", "confirm", "down", "right")


SHOTS: dict[str, Shot] = {
    "online": _door,
    "online-keyboard": _keyboard,
    "online-host": _reach,
    "online-new-room": _hosting,
    "online-lobby": lambda app: _page(app, 0),
    "online-matches": lambda app: _page(app, 1),
    "online-leaderboards": _leaderboard,
    "online-ratings": lambda app: _page(app, 3),
    "online-wallet": lambda app: _page(app, 4, Balance(2_009_400_000)),
    "online-hosting": lambda app: _page(app, 5),
    "online-room": lambda app: _hosting(app, _place()),
    "online-duel-room": _duel_room,
    "online-battle": _battle,
}
