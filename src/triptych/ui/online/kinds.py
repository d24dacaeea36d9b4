"""How the window shows each kind of room. `online/kinds.py` has what the server shares."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace

from triptych.core.modes import ModeInfo
from triptych.core.options import Option, Options
from triptych.duel.modes import CATEGORY, DIFFICULTY, GAME, LEVEL, STAKE, TIMER
from triptych.duel.money import sol_text
from triptych.online import wire
from triptych.online.kinds import BATTLE, DUEL, RoomKind, kind_of
from triptych.online.terms import Terms
from triptych.trivia.pool import BUILTIN, JUNIOR
from triptych.ui.context import Context
from triptych.ui.draw import theme
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import Colour
from triptych.ui.duel.lobby.pictures import PICTURES
from triptych.ui.online.battle import NetBattleScreen
from triptych.ui.online.duel import NetDuelScreen
from triptych.ui.online.match_screen import MatchScreen
from triptych.ui.online.pictures import draw_battle
from triptych.ui.online.routes import OnlineRoutes
from triptych.ui.online.session import OnlineSession

_STAKE = Option(
    STAKE.key, "Stake, in SOL", ("0", "0.01", "0.1", "1"), "0",
    "Each player's, in play money from a faucet. A Solana program holds the pot.",
)  # fmt: skip
_NO_JUNIOR = replace(
    DIFFICULTY,
    values=tuple(level for level in DIFFICULTY.values if level != JUNIOR),
    help="A question with no difficulty counts as medium. This server is too old for Junior.",
)


@dataclass(frozen=True)
class RoomStyle:
    """The window's row for one kind of room."""

    kind: RoomKind
    accent: Colour
    pictures: Mapping[str, Callable[[Canvas], None]]  # by mode: 208 by 104, about the origin
    quick_mode: str
    small_print: Callable[[OnlineSession, int], str]  # about a new room with this stake
    match_screen: Callable[[Context, OnlineRoutes, OnlineSession], MatchScreen]
    # What tells one match from the next, if this news is of a match that should be on screen.
    match_in: Callable[[wire.Message], object]
    takes_turns: bool = False  # so a room may be left open, and a match waits for a player
    has_results: bool = False  # of its own; otherwise the room shows how a match ended
    slow_modes: Collection[str] = ()  # in which a turn may take a day
    icon_prefix: str = ""  # before a mode's id
    summary: str = ""  # in place of the mode's
    # The options that a new room offers, given what the server allows and what is chosen so far.
    offered: Callable[[ModeInfo, wire.Overview | None, Options], list[Option]] = (
        lambda mode, overview, chosen: list(mode.options)
    )


def _duel_options(mode: ModeInfo, overview: wire.Overview | None, chosen: Options) -> list[Option]:
    stakes = overview is None or overview.stakes
    old = overview and overview.rules.get(GAME, wire.FIRST_RULES) == wire.FIRST_RULES
    fixed = (TIMER, CATEGORY) if stakes and chosen[STAKE.key] != "0" else ()
    shown = [o for o in mode.options if o not in (LEVEL, *fixed) and (stakes or o is not STAKE)]
    online = {STAKE: _STAKE, DIFFICULTY: _NO_JUNIOR if old else DIFFICULTY}
    return [online.get(option, option) for option in shown]


def _about_questions_and_money(session: OnlineSession, stake: int) -> str:
    if (overview := session.overview) is None:
        return ""
    packs = ", ".join(
        "the built-in pack (which every copy has)" if p == BUILTIN else p for p in overview.packs
    )
    money, balance = "", session.balance
    if not overview.stakes:
        money = " The host has turned stakes off."
    elif stake and balance is not None:
        money = f" You have {sol_text(balance, 4)} SOL of play money"
        money += ", and the faucet gives you what you lack." if balance < stake else "."
    return f"Questions from {packs}.{money}"


def _battle_in(news: wire.Message) -> int | None:
    return news.battle if isinstance(news, wire.BattleState) and not news.over else None


def _duel_in(news: wire.Message) -> str | None:
    return news.view.game if isinstance(news, wire.DuelState) else None


STYLES = (
    RoomStyle(
        BATTLE, theme.STACK, {"battle": draw_battle}, "battle",
        lambda session, stake: "Your own board runs here, with no added delay.",
        NetBattleScreen, _battle_in, summary="Bury your rival in garbage.",
    ),
    RoomStyle(
        DUEL, theme.DUEL, PICTURES, "classic", _about_questions_and_money, NetDuelScreen, _duel_in,
        takes_turns=True, has_results=True, slow_modes=set(DUEL.modes) - {"blitz"},
        icon_prefix="duel_", offered=_duel_options,
    ),
)  # fmt: skip


def style_of(terms: Terms) -> RoomStyle:
    """Return the row for a room with these terms. Raises BadValue."""
    return {style.kind: style for style in STYLES}[kind_of(terms)]


def emblem(terms: Terms) -> tuple[str, Colour]:
    """Return the icon and the colour of a room with these terms."""
    style = style_of(terms)
    return style.icon_prefix + terms.mode, style.accent


def draw_picture(canvas: Canvas, mode: str, x: float, y: float, zoom: float = 1.0) -> None:
    """Draw a mode's picture about its centre."""
    with canvas.moved(x, y, zoom):
        style_of(Terms(mode)).pictures[mode](canvas)


def waits_for(room: wire.RoomInfo, name: str) -> bool:
    """Say whether one of a player's rooms needs them now."""
    if not style_of(room.terms).takes_turns:
        return room.phase == "playing"
    return any(p and p.name == name and seat == room.turn for seat, p in enumerate(room.seats))
