"""The messages of a free duel's page in a browser. Its state is whole, and ready to draw."""

from triptych.duel.marks import Mark
from triptych.online.terms import Terms
from triptych.online.wire.common import Message, Phase, QuestionOrigin, Word
from triptych.party.duels.board_view import BoardView
from triptych.party.duels.views import Outcome, Side
from triptych.party.views import Miss, QuestionView, Timer, View


class TakeSeat(Message, tag="take_seat"):
    """Asks for the room's free seat. Until then, a page only watches."""

    nickname: Word


class DuelSeat(View, frozen=True):
    """Who has one of the room's two seats."""

    name: str
    ready: bool
    present: bool


class HintOffer(View, frozen=True):
    """One hint, as the player in turn is offered it."""

    id: str
    name: str
    usable: bool


class OpenQuestion(View, frozen=True):
    """The question that is being asked, with what hints have shown of it."""

    question: QuestionView
    struck: tuple[int, ...]
    letter: str
    hints: tuple[HintOffer, ...]  # none if the match has no hints


class JudgedQuestion(View, frozen=True):
    """The latest question to be answered, with its key."""

    mark: Mark
    question: QuestionView
    right: int
    chosen: int | None  # None if time ran out
    explanation: str


class DuelPlay(View, frozen=True):
    """A match that has begun, as one player or a spectator sees it."""

    x: Side
    o: Side
    mark: Mark | None  # the viewer's
    board: BoardView
    seen: int  # moves, for the next `DuelMove`
    timer: Timer | None  # whichever clock ends the turn first, unless that is hours away
    asking: OpenQuestion | None
    judged: JudgedQuestion | None
    outcome: Outcome | None
    misses: tuple[Miss, ...]  # the viewer's, once it is over


class DuelRoomView(View, frozen=True, tag="duel_room"):
    """A free duel's room, as one page sees it."""

    title: str
    details: tuple[str, ...]
    terms: Terms  # for `Ready`
    questions: QuestionOrigin | None
    phase: Phase
    seats: tuple[DuelSeat | None, ...]  # X's and O's
    seat: int | None  # the viewer's
    can_sit: bool
    watching: int
    play: DuelPlay | None  # a finished one stays until the viewer agrees to a rematch


class DuelPage(Message, tag="duel_page"):
    """All that a free duel's page shows. A browser gets it in place of `InRoom` and `DuelState`."""

    view: DuelRoomView
