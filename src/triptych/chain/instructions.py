"""Building and decoding the on-chain program's instructions."""

import struct
from dataclasses import dataclass

from solders.instruction import AccountMeta, Instruction
from solders.pubkey import Pubkey
from solders.system_program import ID as SYSTEM_PROGRAM

from triptych.chain.accounts import HINT_ORDER, MODE_ORDER, Turn, hint_bits
from triptych.chain.program import PROGRAM_ID
from triptych.chain.seals import check_lengths

# By tag: what follows it, and each account's role after the game (w written, s signs, b both).
LAYOUTS = (
    ("initialize_game", "QQB", "bs-"),
    ("join_game", "QB", "bs-"),
    ("cancel_match", "", "b"),
    ("choose_cell", "IIB", "s"),
    ("pose_question", "II32sBB", "s"),
    ("commit_answer", "II32s", "s"),
    ("open_question", "II32sB32s", "s"),
    ("reveal_answer", "IIB32s", "s"),
    ("claim_hint", "IIB", "bw-"),
    ("resign_game", "", "s"),
    ("timeout_turn", "II", ""),
    ("abort_game", "", "ww"),
    ("settle_game", "", "www"),
    ("hold_question", "II", "s"),
    ("resume_question", "IIB", "s"),
)
NAMES = tuple(name for name, _, _ in LAYOUTS)


@dataclass(frozen=True, slots=True)
class Instructions:
    """Builds each of the program's instructions for the game at one address."""

    game: Pubkey
    program: Pubkey = PROGRAM_ID

    def initialize_game(
        self, creator: Pubkey, house: Pubkey, number: int, stake: int, mode: str
    ) -> Instruction:
        keys = creator, house, SYSTEM_PROGRAM
        return self._make("initialize_game", keys, number, stake, MODE_ORDER.index(mode))

    def join_game(self, opponent: Pubkey, house: Pubkey, stake: int, mode: str) -> Instruction:
        keys = opponent, house, SYSTEM_PROGRAM
        return self._make("join_game", keys, stake, MODE_ORDER.index(mode))

    def cancel_match(self, creator: Pubkey) -> Instruction:
        return self._make("cancel_match", (creator,))

    def choose_cell(self, player: Pubkey, at: Turn, cell: int) -> Instruction:
        """Build the choice of a cell, whose number comes from `accounts.cell_number`."""
        return self._make("choose_cell", (player,), *at, cell)

    def pose_question(
        self, house: Pubkey, at: Turn, seal: bytes, seconds: int, hints: frozenset[str]
    ) -> Instruction:
        return self._make("pose_question", (house,), *at, seal, seconds, hint_bits(hints))

    def commit_answer(self, player: Pubkey, at: Turn, commitment: bytes) -> Instruction:
        return self._make("commit_answer", (player,), *at, commitment)

    def open_question(
        self, house: Pubkey, at: Turn, digest: bytes, right: int, salt: bytes
    ) -> Instruction:
        return self._make("open_question", (house,), *at, digest, right, salt)

    def reveal_answer(self, player: Pubkey, at: Turn, index: int, nonce: bytes) -> Instruction:
        return self._make("reveal_answer", (player,), *at, index, nonce)

    def claim_hint(self, player: Pubkey, house: Pubkey, at: Turn, hint: str) -> Instruction:
        keys = player, house, SYSTEM_PROGRAM
        return self._make("claim_hint", keys, *at, HINT_ORDER.index(hint))

    def resign_game(self, player: Pubkey) -> Instruction:
        return self._make("resign_game", (player,))

    def timeout_turn(self, at: Turn) -> Instruction:
        return self._make("timeout_turn", (), *at)

    def abort_game(self, creator: Pubkey, opponent: Pubkey) -> Instruction:
        return self._make("abort_game", (creator, opponent))

    def settle_game(self, creator: Pubkey, opponent: Pubkey, house: Pubkey) -> Instruction:
        return self._make("settle_game", (creator, opponent, house))

    def hold_question(self, house: Pubkey, at: Turn) -> Instruction:
        return self._make("hold_question", (house,), *at)

    def resume_question(self, house: Pubkey, at: Turn, seconds: int) -> Instruction:
        return self._make("resume_question", (house,), *at, seconds)

    def _make(self, name: str, keys: tuple[Pubkey, ...], *fields: int | bytes) -> Instruction:
        check_lengths(*(field for field in fields if isinstance(field, bytes)))  # struct would pad
        tag = NAMES.index(name)
        _, layout, roles = LAYOUTS[tag]
        metas = [
            AccountMeta(key, is_signer=role in "sb", is_writable=role in "wb")
            for key, role in zip((self.game, *keys), f"w{roles}", strict=True)
        ]
        return Instruction(self.program, struct.pack(f"<B{layout}", tag, *fields), metas)


def decode_instruction(data: bytes) -> tuple[str, tuple[int | bytes, ...]] | None:
    """Return an instruction's name and fields, or None if it is none of ours."""
    if not data or data[0] >= len(LAYOUTS):
        return None
    name, layout, _ = LAYOUTS[data[0]]
    fits = len(data) == 1 + struct.calcsize(f"<{layout}")
    return (name, struct.unpack_from(f"<{layout}", data, 1)) if fits else None
