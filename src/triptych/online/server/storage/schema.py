"""The tables. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

METADATA = MetaData()

# Times are Unix seconds, and a column that holds JSON says so.
settings = Table(
    "settings", METADATA,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),  # JSON
)  # fmt: skip
players = Table(
    "players", METADATA,
    Column("key", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("folded", Text, nullable=False, unique=True),
    Column("removed", Boolean, nullable=False),
    Column("seen", Double, nullable=False),
    Column("memory", Text),  # JSON: the questions that they have had
)  # fmt: skip
processes = Table(
    "processes", METADATA,
    Column("url", Text, primary_key=True),
    Column("genesis", Text, nullable=False),
    Column("beat", Double, nullable=False),
)  # fmt: skip
rooms = Table(
    "rooms", METADATA,
    Column("code", Text, primary_key=True),
    Column("process", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("quick", Text),  # its mode, while a quick match waits in it
    Column("info", Text, nullable=False),  # JSON; its seats are in `room_members`
    Column("state", Text),  # JSON, for a room that outlives its process
    Column("changed", Double, nullable=False),
    Column("checksum", BigInteger),  # of `kind`, `info` and `state`
)  # fmt: skip
room_members = Table(
    "room_members", METADATA,
    Column("room", Text, primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("player", Text, nullable=False, index=True),
    Column("name", Text, nullable=False),  # as it was when they sat down
    Column("ready", Boolean, nullable=False),
    Column("checksum", BigInteger, nullable=False),  # of the rest
)  # fmt: skip
kept = Table(
    "kept", METADATA,
    Column("kind", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("value", Text, nullable=False),  # JSON: the house's secrets
    Column("checksum", BigInteger),  # of `value`
)  # fmt: skip
replays = Table(
    "replays", METADATA,
    Column("id", Text, primary_key=True),
    Column("file", LargeBinary, nullable=False),
)  # fmt: skip
matches = Table(
    "matches", METADATA,
    Column("id", Text, primary_key=True),  # its replay's too
    Column("title", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("ended", Double, nullable=False),
)  # fmt: skip
match_players = Table(
    "match_players", METADATA,
    Column("match", Text, primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),  # less any that were empty
    Column("player", Text, nullable=False, index=True),
    Column("place", Integer, nullable=False),  # first is 1, and ties share a place
    Column("change", Integer, nullable=False),  # in their rating
)  # fmt: skip
ratings = Table(
    "ratings", METADATA,
    Column("kind", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("rating", Integer, nullable=False),
    Column("played", Integer, nullable=False),
)  # fmt: skip
tickets = Table(
    "tickets", METADATA,
    Column("id", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("terms", Text, nullable=False),  # JSON
    Column("issued", Double, nullable=False),
)  # fmt: skip
bests = Table(
    "bests", METADATA,
    Column("board", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("standing", BigInteger, nullable=False),  # lowest first
    Column("result", Text, nullable=False),  # JSON
    Column("replay", Text, nullable=False),
    Column("entered", Double, nullable=False),
    Index("ix_bests_order", "board", "standing", "entered"),
)  # fmt: skip
receipts = Table(
    "receipts", METADATA,
    Column("game", Text, primary_key=True),  # a staked duel's address
    Column("first", Text, nullable=False, index=True),
    Column("second", Text, nullable=False, index=True),
    Column("ended", Double, nullable=False),
    Column("value", Text, nullable=False),  # JSON
    Column("checksum", BigInteger),  # of `value`
)  # fmt: skip
parties = Table(
    "parties", METADATA,
    Column("id", Text, primary_key=True),  # its code is used again once it has ended
    Column("setup", Text, nullable=False),  # JSON
    Column("opened", Double, nullable=False),
    Column("checksum", BigInteger, nullable=False),  # of `setup`
)  # fmt: skip
party_inputs = Table(
    "party_inputs", METADATA,
    Column("party", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),  # from 0, in each party
    Column("entries", Text, nullable=False),  # JSON: the inputs of one commit
    Column("checksum", BigInteger, nullable=False),  # of `entries`
)  # fmt: skip
party_pictures = Table(
    "party_pictures", METADATA,
    Column("name", Text, primary_key=True),  # the secret part of its address
    Column("party", Text, nullable=False, index=True),
    Column("webp", LargeBinary, nullable=False),
)  # fmt: skip
pack_parts = Table(
    "pack_parts", METADATA,
    Column("file", Text, primary_key=True),  # its name in each process's `packs/`
    Column("revision", BigInteger, primary_key=True, autoincrement=False),
    Column("whole", Boolean, nullable=False),  # or else it goes on the end of the part before
    Column("data", LargeBinary, nullable=False),  # whole and empty, if the pack was removed
)  # fmt: skip
party_results = Table(
    "party_results", METADATA,
    Column("id", Text, primary_key=True),
    Column("value", Text, nullable=False),  # JSON
    Column("checksum", BigInteger, nullable=False),  # of `value`
)  # fmt: skip
party_result_files = Table(
    "party_result_files", METADATA,
    Column("result", Text, primary_key=True),
    Column("name", Text, primary_key=True),  # a picture's, or `duel-N` for a replay
    Column("file", LargeBinary, nullable=False),
)  # fmt: skip
