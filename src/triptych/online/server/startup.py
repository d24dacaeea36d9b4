"""Putting a server together: its database, its chain if it needs one, and its activities."""

from contextlib import ExitStack

from triptych.online.kinds import BATTLE, DUEL, PARTY
from triptych.online.server.activities.battle import BattleActivity
from triptych.online.server.activities.duel.free import FreeDuel
from triptych.online.server.activities.party.activity import PartyActivity
from triptych.online.server.activities.stakes import pairing
from triptych.online.server.activities.stakes.activity import StakedDuel
from triptych.online.server.activities.stakes.server_chain import ServerChain
from triptych.online.server.clients.hub import Hub
from triptych.online.server.config import Config
from triptych.online.server.contents import check_contents
from triptych.online.server.rooms.room import NO_ACTIVITIES, Activities
from triptych.online.server.services import Services
from triptych.online.server.storage.database import Database
from triptych.store.files import write_in_folder


def open_hub(config: Config, url: str, closing: ExitStack, more: Activities = NO_ACTIVITIES) -> Hub:
    """Open a server, with `more` kinds of room than its own. Raises TriptychError."""
    config.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    partner = pairing.chain_awaiting_database(config)
    if config.parties_only and config.database_note.exists():
        partner = None  # that chain belongs with the database that `serve` keeps elsewhere
    database = Database(config.database, config.database_file, partner, check_contents)
    closing.callback(database.close)
    if config.parties_only:
        return _hub_for_parties(Services(config, database, url), closing)
    pairing.check_chain_is_there(config, database)
    services = Services(config, database, url)
    chain = ServerChain(services, closing)
    stakes = services.stakes if config.stakes is None else config.stakes
    staked = (duel.info.terms.stake for duel in services.directory.stored(DUEL.id))
    if stakes or config.new_chain or any(staked):
        chain.open()
    _say_where_database_is(config, database)
    if config.packs:
        services.library.choose(config.packs)
    if config.stakes is not None:
        database.set("stakes", config.stakes)
    services.directory.beat()
    own: Activities = {
        BATTLE: BattleActivity,
        DUEL: lambda room: StakedDuel(room, chain) if room.terms.stake else FreeDuel(room),
        PARTY: PartyActivity,
    }
    return Hub(services, chain, {**own, **more})


def _hub_for_parties(services: Services, closing: ExitStack) -> Hub:
    """Open a server that never opens its chain, and leaves all but its parties as they are."""
    services.directory.beat()
    return Hub(services, ServerChain(services, closing), {PARTY: PartyActivity})


def _say_where_database_is(config: Config, database: Database) -> None:
    """Leave a note if the database is outside the data folder, so that a backup can say so."""
    path, url = config.database_note, database.engine.url
    if database.file and database.file.is_relative_to(config.home.resolve()):
        path.unlink(missing_ok=True)
        return
    where = f"PostgreSQL at {url.host or 'this computer'}/{url.database}"
    line = f"SQLite at {database.file}" if database.file else where
    write_in_folder(path, f"{line}\n".encode(errors="replace"))
