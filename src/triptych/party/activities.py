"""The table of activities, with all the settings, inputs and screens that they bring."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from triptych.party import inputs
from triptych.party.activity import Activity, Settings
from triptych.party.duels.inputs import Pick, TeamDuelSettings, TournamentSettings
from triptych.party.duels.team_duel import TeamDuel
from triptych.party.duels.tournament import Tournament
from triptych.party.duels.views import GuestTeamDuel, GuestTournament, HostTeamDuel, HostTournament
from triptych.party.homework import (
    Homework,
    HomeworkGuestScreen,
    HomeworkHostScreen,
    HomeworkSettings,
)
from triptych.party.quiz import Quiz, QuizGuestScreen, QuizHostScreen, QuizSettings
from triptych.party.views import GuestLobby, HostLobby

ActivitySettings = QuizSettings | HomeworkSettings | TeamDuelSettings | TournamentSettings
GuestScreen = GuestLobby | QuizGuestScreen | HomeworkGuestScreen | GuestTeamDuel | GuestTournament
HostScreen = HostLobby | QuizHostScreen | HomeworkHostScreen | HostTeamDuel | HostTournament
GuestInput = inputs.Answer | inputs.Continue | Pick
HostInput = (
    inputs.Rename
    | inputs.Remove
    | inputs.Lock
    | inputs.GeneratedNames
    | inputs.DoubleTime
    | inputs.SettleClaim
    | inputs.Pause
    | inputs.End
    | inputs.ToLobby
    | inputs.Next
    | inputs.Reveal
    | inputs.Skip
    | inputs.AddTime
    | inputs.Void
    | inputs.AutoAdvance
)

AnyActivity = Activity[Any, GuestScreen, HostScreen]
ACTIVITIES: Mapping[type[Settings], type[AnyActivity]] = MappingProxyType(
    {
        QuizSettings: Quiz,
        HomeworkSettings: Homework,
        TeamDuelSettings: TeamDuel,
        TournamentSettings: Tournament,
    }
)
