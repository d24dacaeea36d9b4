"""Who won a Team Duel or a Tournament, which goes by the duels and not by the points."""

from collections.abc import Mapping

from triptych.duel.marks import MARKS
from triptych.party.duels.team_duel import TeamDuel
from triptych.party.duels.tournament import Tournament
from triptych.party.duels.views import TableLine
from triptych.party.inputs import Seat
from triptych.results.record import DuelStanding


def duel_standings(activity: object, names: Mapping[Seat, str]) -> tuple[DuelStanding, ...]:
    """Return an activity's teams or players, best first. A quiz has none."""
    if isinstance(activity, Tournament):
        lines = activity.table.ranked(names).values()
        return tuple(DuelStanding(line.place, line.name, _score(line)) for line in lines)
    if not isinstance(activity, TeamDuel):
        return ()
    standings = (
        DuelStanding(
            1 if activity.winner in (None, mark) else 2,
            f"Team {mark}",
            ", ".join(names[seat] for seat in activity.teams.members(mark, names)),
        )
        for mark in MARKS
    )
    return tuple(sorted(standings, key=lambda standing: standing.place))


def _score(line: TableLine) -> str:
    return f"{line.won} won, {line.drawn} drawn, {line.lost} lost"
