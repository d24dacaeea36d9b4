"""Making an activity's result from the party that played it."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime

from triptych.party.cards import Card
from triptych.party.duels.replays import recorded_duels
from triptych.party.inputs import Seat
from triptych.party.party import Party, PlayedActivity
from triptych.party.roster import Roster
from triptych.party.scoresheet import ScoredQuestion
from triptych.results.duel_standings import duel_standings
from triptych.results.record import FORMAT, AskedQuestion, GuestResponse, Result


def result_of(id: str, party: Party, played: PlayedActivity) -> Result:
    """Return the result of an activity as it stands.

    It leaves out guests who came after its last question, and removed ones who never answered.
    """
    activity, guests, names = played.activity, party.roster.guests, _names(party.roster)
    responses = [pair for each in activity.sheet.questions for pair in each.responses.items()]
    asked = {seat for seat, own in responses if seat in guests or own.option is not None}
    seats = [seat for seat in names if seat in asked or (seat in guests and not activity.over)]
    duels = recorded_duels(activity)
    pictures = {each.card.picture for each in activity.sheet.questions if each.card.picture}
    return Result(
        FORMAT, id, played.kind, played.title,
        played_at=datetime.fromtimestamp(played.started_ms // 1000, UTC),
        under_way=not activity.over,
        guests=tuple(names[seat] for seat in seats),
        questions=_merged(activity.sheet.questions, {seat: i for i, seat in enumerate(seats)}),
        duels=tuple(duel.title for duel in duels),
        standings=duel_standings(activity, names),
        pictures=tuple(sorted(pictures.union(*(duel.picture_names for duel in duels)))),
    )  # fmt: skip


def _names(roster: Roster) -> dict[Seat, str]:
    """Return what a result calls everyone who has had a seat, in order of arrival."""
    names = {}
    for seat, guest in sorted((roster.guests | roster.removed).items()):
        former = f" (was {guest.former_name})" if guest.former_name else ""
        names[seat] = guest.name + former + " (removed)" * (seat in roster.removed)
    return names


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
        had_it = {response.guest for response in responses}
        for seat, own in each.responses.items():
            if (guest := indexes.get(seat)) is not None:
                option, first_try = places[own.option], own.reached and guest not in had_it
                responses.append(GuestResponse(guest, option, own.taken_ms, own.points, first_try))
    return tuple(
        AskedQuestion(q.card, tuple(responses), q.void) for q, responses in merged.values()
    )


def _places(shown: Card, first: Card) -> dict[int | None, int | None]:
    """Map each option of a card to its place in another shuffle of the same card."""

    def alphabetical(card: Card) -> list[int]:
        options, right = card.question.options, card.question.right
        return sorted(range(len(options)), key=lambda place: (options[place], place == right))

    return dict([(None, None), *zip(alphabetical(shown), alphabetical(first), strict=True)])
