"""Swiss pairing: everyone plays in every round, against someone new with a like score."""

from collections.abc import Collection
from itertools import combinations

from triptych.core.rng import Rng
from triptych.party.duels.matching import cheapest_pairs
from triptych.party.duels.table import Pairing, Player, Table
from triptych.party.inputs import Seat

_FEWEST_ROUNDS = 3


def swiss_rounds(players: int) -> int:
    """Return enough rounds to leave at most one player with every duel won, and at least three."""
    return max(_FEWEST_ROUNDS, (players - 1).bit_length())


def swiss_pairings(table: Table, present: Collection[Seat], rng: Rng) -> list[Pairing]:
    """Pair some of a table's players, the leaders first. An odd one gets the computer."""
    seats: list[Seat | None] = [seat for seat in table.lines() if seat in present]
    players = [table.players[seat] for seat in seats if seat is not None]
    costs = {
        (first, second): _costs(players[first], players[second], seats[second])
        for first, second in combinations(range(len(players)), 2)
    }
    if len(players) % 2:
        seats.append(None)
        lowest = players[-1].halves
        for place, player in enumerate(players):
            gap = player.halves - lowest + 1
            costs[place, len(players)] = 0, player.opponents.count(None), 0, gap * gap, 0
    pairs = cheapest_pairs(len(seats), costs, rng)
    return [table.sides(*rng.shuffled((seats[first], seats[second]))) for first, second in pairs]


def _costs(first: Player, second: Player, second_seat: Seat | None) -> tuple[int, ...]:
    """Return what counts against a pair, worst first.

    That is: their earlier duels; earlier duels with the computer, for a pair that includes it; one
    of them having to take a side three times more than the other; the gap between their scores; and
    both being due the same side.
    """
    same_side_due = first.x_surplus * second.x_surplus > 0
    lopsided = same_side_due and min(abs(first.x_surplus), abs(second.x_surplus)) > 1
    gap = first.halves - second.halves
    return first.opponents.count(second_seat), 0, lopsided, gap * gap, same_side_due
