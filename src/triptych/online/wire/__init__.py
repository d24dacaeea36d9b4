"""Every message between a client and a server: one JSON object each, named by its `type`.

docs/wire.md describes them. Each side passes over fields that it does not know.
"""

from triptych.online.wire.battle import *
from triptych.online.wire.browser import *
from triptych.online.wire.common import *
from triptych.online.wire.duel import *
from triptych.online.wire.duel_page import *
from triptych.online.wire.lobby import *
from triptych.online.wire.party import *

CommonRequest = Create | Quick | Join | Leave | LobbyRequest
CommonEvent = Challenge | Welcome | Refusal | Moved | InRoom | RoomChanged | Left | LobbyEvent
Request = CommonRequest | BattleRequest | DuelRequest
Event = CommonEvent | BattleEvent | DuelEvent
