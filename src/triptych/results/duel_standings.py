"""Who won a Team Duel or a Tournament, which goes by the duels and not by the points."""

from triptych.party.activities import HostScreen
from triptych.party.duels.views import HostTeamDuel, HostTournament, TableLine
from triptych.results.record import DuelStanding


def duel_standings(screen: HostScreen) -> tuple[DuelStanding, ...]:
    """Return the teams or the players on the projector's screen, best first. A quiz has none."""
    if isinstance(screen, HostTournament):
        return tuple(DuelStanding(line.place, line.name, _score(line)) for line in screen.table)
    if not isinstance(screen, HostTeamDuel):
        return ()
    winner = screen.outcome.winner if screen.outcome else None
    places = {team: 1 if winner in (None, team.mark) else 2 for team in screen.teams}
    return tuple(
        DuelStanding(places[team], f"Team {team.mark}", ", ".join(team.names))
        for team in sorted(places, key=places.__getitem__)
    )


def _score(line: TableLine) -> str:
    return f"{line.won} won, {line.drawn} drawn, {line.lost} lost"
