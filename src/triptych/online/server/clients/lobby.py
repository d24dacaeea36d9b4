"""The requests that belong to no room. Each waits on the database."""

from triptych.online import wire
from triptych.online.rules_versions import NEWEST_RULES, check_rules
from triptych.online.server.clients.connection import Connection
from triptych.online.server.clients.sign_in import is_host
from triptych.online.server.logs import note
from triptych.online.server.services import Services
from triptych.online.wire import Denied
from triptych.stack.setup import GAME as STACK


class Lobby:
    """Answers for the overview, the leaderboards, receipts and the host's choices."""

    def __init__(self, services: Services) -> None:
        self._services = services

    def answer(
        self, asker: Connection, request: wire.LobbyRequest, kinds: list[str]
    ) -> wire.Message:
        """Return the reply to a client that shares those kinds of room. Raises TriptychError."""
        services = self._services
        match request:
            case wire.AskSeed(mode, options):
                check_rules(asker.rules, STACK, NEWEST_RULES[STACK])
                return services.leaderboards.issue(asker.person.key, mode, options)
            case wire.AskBoard(mode, options):
                return services.leaderboards.board(mode, options)
            case wire.AskReceipts(games):
                return wire.Receipts(services.receipts.find(asker.person.key, games))
            case wire.Configure() | wire.Remove() if not asker.is_host:
                raise Denied("not_allowed", "only the host can do that")
            case wire.Configure(packs, stakes):
                services.library.choose(packs)
                services.database.set("stakes", stakes)
                note("configured", by=asker.person.key, packs=packs, stakes=stakes)
            case wire.Remove(key, removed):
                if key == asker.person.key or not key.isalnum():
                    raise Denied("not_allowed", "that is not another player's key")
                if removed and is_host(services, services.players.person(key)):
                    raise Denied("not_allowed", "a host cannot be removed")
                services.players.set_removed(key, removed)
                note("removed" if removed else "let_back", by=asker.person.key, key=key)
        return self._overview(asker, kinds)

    def _overview(self, asker: Connection, kinds: list[str]) -> wire.Overview:
        services, key = self._services, asker.person.key
        results, library = services.results, services.library
        return wire.Overview(
            rooms=services.directory.listed(kinds),
            mine=[room for room in services.directory.rooms_of(key, kinds) if room.phase != "over"],
            finished=results.finished(key, kinds),
            ratings={kind: results.table(kind, key) for kind in kinds},
            packs=library.chosen,
            stakes=services.stakes,
            hosting=wire.Hosting(library.available(), services.players.members())
            if asker.is_host
            else None,
            receipts=services.receipts.games_of(key),
            rules=dict(NEWEST_RULES),
        )
