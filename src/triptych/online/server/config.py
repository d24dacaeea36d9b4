"""How a server is set up, and its caps."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from triptych.online.invitation import PORT, Address

FOLDER = "server"


@dataclass(frozen=True, slots=True)
class Caps:
    """The limits of one server process."""

    connections: int = 1000
    connections_an_address: int = 250
    browsers: int = 1500  # which are counted apart from other connections
    browsers_an_address: int = 1000  # a whole school may be behind one
    codes_a_minute: int = 60  # different ones that browsers try, from one address
    rooms: int = 1000
    rooms_a_player: int = 20
    spectators: int = 50  # of a room
    verifications: int = 16  # being uploaded, waiting or running
    gifts_an_hour: int = 100  # from the faucet, to one address on the network
    calls_a_second: int = 400  # to the chain or for replays, from one address
    sign_in_seconds: float = 10
    unsent_bytes: int = 8 * 1024 * 1024  # then a client has stalled
    guest_unsent_bytes: int = 256 * 1024

    @property
    def sockets(self) -> int:
        """The most that may be open. A browser holds several for a while, as it loads a page."""
        return 3 * self.connections + 4 * self.browsers + 100


@dataclass(frozen=True, slots=True)
class Config:
    """A server's settings, as `triptych serve` or the arcade gives them."""

    home: Path
    host: str = "127.0.0.1"
    port: int = PORT
    database: str = ""  # SQLite in `folder`, if empty
    solana_rpc: str = ""  # the embedded chain, if empty
    program: str = ""
    public: Sequence[Address] = ()  # the first leads to this process; the others, to any
    admins: Sequence[str] = ()  # keys
    packs: Sequence[str] = ()  # as they were last set, if empty
    stakes: bool | None = None  # as they were last set, if None
    new_chain: bool = False  # the embedded chain need not be the one that the database has had
    parties_only: bool = False  # no chain, no lobby, and no other kind of room
    caps: Caps = field(default_factory=Caps)
    battle_seed: int | None = None  # for a benchmark that replays recorded inputs

    @property
    def folder(self) -> Path:
        return self.home / FOLDER

    @property
    def database_file(self) -> Path:
        return self.folder / "server.db"

    @property
    def database_note(self) -> Path:
        """The file that says where the database is, if it is outside the data folder."""
        return self.folder / "database.txt"

    @property
    def chain_file(self) -> Path:
        return self.folder / "chain.db"
