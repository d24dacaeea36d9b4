"""All that a server's rooms and routes share."""

import secrets

from triptych.online.kinds import PARTY
from triptych.online.server.config import Config
from triptych.online.server.health import Health
from triptych.online.server.questions import PackLibrary
from triptych.online.server.storage.database import Database
from triptych.online.server.storage.directory import Directory
from triptych.online.server.storage.leaderboards import Leaderboards
from triptych.online.server.storage.party_logs import PartyLogs
from triptych.online.server.storage.party_results import PartyResults
from triptych.online.server.storage.players import Players
from triptych.online.server.storage.receipts import Receipts
from triptych.online.server.storage.results import Results
from triptych.online.server.verifier import Verifier
from triptych.online.wire import Denied


class Services:
    """The database's stores, the question packs, and the processes that run replays."""

    def __init__(self, config: Config, database: Database, url: str) -> None:
        self.config, self.database = config, database
        self.id = database.setting("id", secrets.token_hex(16))
        self.host_secret = database.setting("host_secret", secrets.token_urlsafe(24))
        self.library = PackLibrary(config.home, database)
        self.directory = Directory(database, url, PARTY.id if config.parties_only else "")
        self.players, self.results = Players(database), Results(database)
        self.leaderboards, self.receipts = Leaderboards(database), Receipts(database)
        self.party_logs = PartyLogs(database, url)
        self.party_results = PartyResults(database, self.party_logs)
        self.health = Health(config, database, self.directory)
        # Two, so that a battle's replay does not wait behind a long run.
        self.checker, self.composer = Verifier(), Verifier()

    @property
    def stakes(self) -> bool:
        """Whether the host allows new staked duels."""
        return self.database.setting("stakes", True)

    def check_host_secret(self, offered: str) -> None:
        """Raise Denied unless that is the secret of the host's pages."""
        if not secrets.compare_digest(offered.encode(errors="replace"), self.host_secret.encode()):
            text = "this page is for the host: open the link that Triptych showed when it started"
            raise Denied("sign_in", text)
