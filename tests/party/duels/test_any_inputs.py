"""Whatever guests, the host and the network do, a duel refuses it cleanly or plays on."""

from contextlib import suppress

import pytest

from tests.support.party_duels import DuelParty, cards
from triptych.core.errors import IllegalMove
from triptych.core.rng import Rng
from triptych.duel.variants import VARIANTS
from triptych.party import inputs
from triptych.party.duels.inputs import Pick, TeamDuelSettings, TournamentSettings
from triptych.party.inputs import HOST, SERVER


def any_input(room, rng):
    seat, on, screen = rng.choice(room.seats), rng.below(3) > 0, room.projector
    own = getattr(room.phone(seat), "duel", None) or room.phone(seat)
    turn, number = getattr(own, "turn", 0), getattr(screen, "turn", None) or screen.round
    if rng.below(8):
        pick = Pick(turn, rng.below(5), rng.below(5))
        return seat, rng.choice([pick, inputs.Answer(turn, rng.below(4))])
    if rng.below(3) == 0:
        return SERVER, rng.choice([inputs.Presence(seat, on)] * 5 + [inputs.Restart()])
    numbered = inputs.Reveal, inputs.Skip, inputs.AddTime, inputs.Void
    removal = [inputs.Remove(seat)] * (len(room.seats) > 1)
    return HOST, rng.choice([
        *(command(number) for command in numbered), *removal, inputs.Next(), inputs.Pause(not on),
        inputs.Pause(False), inputs.AutoAdvance(on), inputs.DoubleTime(on, seat if on else None),
    ])  # fmt: skip


@pytest.mark.parametrize("seed", range(15))
def test_any_inputs(seed):
    rng, board = Rng(seed), list(VARIANTS)[seed % 5]
    settings = [
        TeamDuelSettings(board=board),
        TournamentSettings(board=board, rounds=6),
        TournamentSettings(board=board, format="knockout"),
    ]
    room = DuelParty(7, settings[seed % 3], cards(1 + rng.below(6)), seed)
    for _ in range(600):
        if rng.below(100) == 0:
            room.join()
        with suppress(IllegalMove):
            room.apply(*any_input(room, rng))
        room.wait(rng.below(1500))
    with suppress(IllegalMove):
        room.host(inputs.End())

    room.check_that_the_log_gives_the_same()  # which has none of the refused inputs
    assert all(game.match.rounds for game in room.verified_games())
