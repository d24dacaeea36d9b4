"""A free duel made ready to draw, for browsers, which have no rules of their own."""

import time
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from triptych.core.ticks import SECOND
from triptych.duel import wording
from triptych.duel.asking import Asking, Verdict
from triptych.duel.hints import HINTS
from triptych.duel.marks import MARKS, Mark
from triptych.duel.variants import DAY
from triptych.online import wire
from triptych.online.kinds import DUEL
from triptych.online.server.activities.duel.activity import Progress
from triptych.party.duels.board_view import board_view
from triptych.party.duels.views import Outcome, Side
from triptych.party.views import Miss, QuestionView, Timer
from triptych.trivia.question import Question

_MISSED_PICTURE_BYTES = 96 * 1024  # keeps a message well under the cap on a guest's unsent bytes


class ShownMatch:
    """A match as it was last stored and told. The referee's own game may be a move ahead."""

    def __init__(self, progress: Progress, people: Sequence[wire.Person]) -> None:
        self._game, self._update = progress.game.copy(), progress.view
        self._marks = {person.key: mark for person, mark in zip(people, MARKS, strict=False)}
        self._told_at = time.monotonic()

    def view_for(self, key: str) -> wire.DuelPlay:
        """Return what the player or spectator with that key sees now."""
        game, mark = self._game, self._marks.get(key)
        asking, match = game.asking, game.match
        outcome = None
        if game.over:
            words = wording.ending(game.setup, match), wording.how_it_ended(game.setup, match)
            outcome = Outcome(match.winner, *words)
        missed = (v for v in game.verdicts if v.asking.mark == mark and not v.correct)
        return wire.DuelPlay(
            x=self._side("X"),
            o=self._side("O"),
            mark=mark,
            board=board_view(match, asking.cell if asking else None),
            seen=len(self._update.moves),
            timer=None if game.over else self._timer(),
            asking=self._open(asking) if asking else None,
            judged=self._judged(game.verdict) if game.verdict else None,
            outcome=outcome,
            misses=tuple(_misses(missed)) if game.over else (),
        )

    def _side(self, mark: Mark) -> Side:
        right = sum(each.correct for each in self._game.verdicts if each.asking.mark == mark)
        return Side(self._game.setup.name(mark), computer=False, right=right)

    def _timer(self) -> Timer | None:
        asking, limit = self._game.asking, self._game.match.variant.turn_seconds
        clocks = [(self._update.turn_seconds, limit)] if limit < DAY else []
        if asking and asking.allowed:
            clocks.append((self._update.answer_seconds, asking.allowed // SECOND))
        if not clocks:
            return None
        left, total = min(clocks)
        since = time.monotonic() - self._told_at
        return Timer(max(0, int(1000 * (left - since))), 1000 * total)

    def _open(self, asking: Asking) -> wire.OpenQuestion:
        question, offered = asking.question, self._update.offered
        view = replace(
            _question_view(question, len(self._game.asked), self._game.match.rounds + 1),
            picture=_data_url(question.picture),
            category=question.category if asking.category_shown else "",
        )
        hints = HINTS.values() if self._game.setup.options["hints"] else ()
        offers = tuple(wire.HintOffer(hint.id, hint.name, hint.id in offered) for hint in hints)
        return wire.OpenQuestion(view, tuple(sorted(asking.struck)), asking.letter, offers)

    def _judged(self, verdict: Verdict) -> wire.JudgedQuestion:
        question = verdict.asking.question
        view = _question_view(question, 0, self._game.match.rounds)
        if not self._game.asking:  # one picture in a message is enough for a slow phone
            view = replace(view, picture=_data_url(question.picture))
        return wire.JudgedQuestion(
            verdict.asking.mark, view, question.right, verdict.chosen, question.explanation
        )


def page_of(place: wire.InRoom, play: wire.DuelPlay | None) -> wire.DuelPage:
    """Return the page of the member who has that place."""
    room = place.room
    seats = tuple(
        wire.DuelSeat(person.name, ready, present) if person else None
        for person, ready, present in zip(room.seats, place.ready, place.present, strict=True)
    )
    view = wire.DuelRoomView(
        title=DUEL.title(room.terms),
        details=tuple(DUEL.details(replace(room.terms, rated=False))),
        terms=room.terms,
        questions=room.questions,
        phase=room.phase,
        seats=seats,
        seat=place.seat,
        can_sit=place.seat is None and room.phase == "waiting" and None in room.seats,
        watching=place.watching,
        play=play,
    )
    return wire.DuelPage(view)


def _question_view(question: Question, id: int, round: int) -> QuestionView:
    return QuestionView(id, round, 0, question.text, "", question.category, question.options)


def _misses(verdicts: Iterable[Verdict]) -> Iterator[Miss]:
    """Yield each miss, with its picture while there is room for it."""
    room = _MISSED_PICTURE_BYTES
    for verdict in verdicts:
        question = verdict.asking.question
        chosen = "" if verdict.chosen is None else question.options[verdict.chosen]
        picture = question.picture if len(question.picture) <= room else b""
        room -= len(picture)
        yield Miss(question.text, _data_url(picture), chosen, question.answer, question.explanation)


def _data_url(webp: bytes) -> str:
    return f"data:image/webp;base64,{b64encode(webp).decode()}" if webp else ""
