"""Making an activity's result from the party that played it."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime

from triptych.party.cards import Card
from triptych.party.duels.replays import recorded_duels
from triptych.party.inputs import Seat
from triptych.party.party import Party, PlayedActivity
from triptych.party.scoresheet import ScoredQuestion
from triptych.results.duel_standings import duel_standings
from triptych.results.record import FORMAT, AskedQuestion, GuestResponse, Result


def result_of(id: str, party: Party, played: PlayedActivity) -> Result:
    """Return the result of an activity as it stands.

    It leaves out guests who were removed, and those who came after it had asked its last question.
    """
    activity, guests = played.activity, party.roster.guests
    asked = {seat for each in activity.sheet.questions for seat in each.responses}
    seats = [seat for seat in guests if seat in asked or not activity.over]
    duels = recorded_duels(activity)
    pictures = {each.card.picture for each in activity.sheet.questions if each.card.picture}
    return Result(
        FORMAT, id, played.kind, played.title,
        played_at=datetime.fromtimestamp(played.started_ms // 1000, UTC),
        under_way=not activity.over,
        guests=tuple(guests[seat].name for seat in seats),
        questions=_merged(activity.sheet.questions, {seat: i for i, seat in enumerate(seats)}),
        duels=tuple(duel.title for duel in duels),
        standings=duel_standings(activity.host_screen(party.clock.now)),
        pictures=tuple(sorted(pictures.union(*(duel.picture_names for duel in duels)))),
    )  # fmt: skip


def _merged(
    scored: Iterable[ScoredQuestion], indexes: Mapping[Seat, int]
) -> tuple[AskedQuestion, ...]:
    """Make one question of each that came more than once, as when a duel runs out of them."""
    merged: dict[object, tuple[ScoredQuestion, list[GuestResponse]]] = {}
    for each in scored:
        question = each.card.question
        same = question.text, question.answer, *sorted(question.wrong), each.card.picture, each.void
        first, responses = merged.setdefault(same, (each, []))
        places = _places(each.card, first.card)
        responses.extend(
            GuestResponse(indexes[seat], places[own.option], own.taken_ms, own.points)
            for seat, own in each.responses.items()
            if seat in indexes
        )
    return tuple(
        AskedQuestion(q.card, tuple(responses), q.void) for q, responses in merged.values()
    )


def _places(shown: Card, first: Card) -> dict[int | None, int | None]:
    """Map each option of a card to its place in another shuffle of the same card."""

    def alphabetical(card: Card) -> list[int]:
        options, right = card.question.options, card.question.right
        return sorted(range(len(options)), key=lambda place: (options[place], place == right))

    return dict([(None, None), *zip(alphabetical(shown), alphabetical(first), strict=True)])
