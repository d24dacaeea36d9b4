"""Finding the duels of an activity, for their replays."""

from triptych.party.duels.recording import RecordedDuel
from triptych.party.duels.team_duel import TeamDuel
from triptych.party.duels.tournament import Tournament


def recorded_duels(activity: object) -> list[RecordedDuel]:
    """Return the duels of an activity in which a turn was played. A quiz has none."""
    duels = activity.recorded() if isinstance(activity, TeamDuel | Tournament) else []
    return [duel for duel in duels if duel.recording.turns]
