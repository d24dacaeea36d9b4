"""What can go wrong on a chain, in plain words. `program/errors.h` has the same codes."""

from enum import IntEnum
from typing import Self

from triptych.core.errors import TriptychError


class Code(IntEnum):
    """An error code of the on-chain program, with its meaning in `words`."""

    words: str

    def __new__(cls, number: int, words: str = "") -> Self:
        code = int.__new__(cls, number)
        code._value_, code.words = number, words
        return code

    UNKNOWN_INSTRUCTION = 101, "the program has no such instruction"
    WRONG_DATA_LENGTH = 102, "the instruction's data is too short or too long"
    WRONG_ACCOUNT_COUNT = 103, "the instruction has too few or too many accounts"
    REPEATED_ACCOUNT = 104, "one account is given twice; the players and the house need three keys"
    MISSING_SIGNATURE = 105, "a signature is missing"
    NOT_WRITABLE = 106, "an account that must change is read-only"
    WRONG_OWNER = 107, "there is no open match at that address"
    WRONG_ADDRESS = 108, "the match is not at its own address"
    WRONG_ACCOUNT_TYPE = 109, "that account is not a duel"
    NOT_THE_SYSTEM_PROGRAM = 110, "the last account is not the system program"
    ALREADY_EXISTS = 120, "that match number is in use"
    UNKNOWN_MODE = 121, "there is no such mode"
    STAKE_TOO_SMALL = 122, "the least stake is 0.01 SOL"
    STAKE_TOO_LARGE = 123, "the most that can be staked is a million SOL"
    OWN_MATCH = 124, "nobody can join their own match"
    TERMS_DIFFER = 126, "the match has another stake or mode than the one expected"
    ALREADY_JOINED = 127, "the match has already been joined"
    NOT_THE_HOUSE = 140, "that key is not this match's house"
    NOT_THE_CREATOR = 141, "only its creator can cancel a match"
    NOT_A_PLAYER = 142, "that key does not play in this match"
    NOT_YOUR_TURN = 143, "it is not that player's turn"
    WRONG_PAYEE = 144, "the money can go only to the players and the house"
    NOT_IN_PLAY = 160, "the match has not begun, or is over"
    STALE_TURN = 161, "that was meant for another round or question"
    WRONG_STEP = 162, "the turn is not at that step"
    CELL_NOT_OPEN = 163, "that square cannot be played"
    TURN_EXPIRED = 164, "the time for this turn has run out"
    BAD_QUESTION = 165, "the question's time, hints or key are out of range"
    SEAL_MISMATCH = 166, "that is not the key that the house sealed"
    COMMITMENT_MISMATCH = 167, "that is not the answer that was committed"
    HINT_NOT_OFFERED = 168, "that hint cannot help with this question"
    HINT_ALREADY_USED = 169, "that hint has been used"
    ANSWER_TIME_PASSED = 170, "the time to answer has run out"
    TIME_NOT_UP = 180, "the player still has time"
    HOUSE_OWES_A_STEP = 181, "the player's clock stands still while the house owes a step"
    HOUSE_NOT_OVERDUE = 182, "the house has not owed a step for over 24 hours"
    NOT_OVER = 183, "the match is not over"


class ChainError(TriptychError):
    """The base of all errors about a chain, a wallet or the vault."""


class Unreachable(ChainError):
    """No reply came. Whatever was being sent may have landed, and can safely be tried again."""


class Refused(ChainError):
    """A transaction failed, and changed nothing but its network fee."""

    def __init__(self, words: str, code: Code | None = None) -> None:
        super().__init__(words)
        self.code = code  # if it was our program that refused

    @property
    def overtaken(self) -> bool:
        """Whether it was a step that had been taken already, or that had become needless."""
        taken = Code.STALE_TURN, Code.WRONG_STEP, Code.ALREADY_EXISTS, Code.ALREADY_JOINED
        return self.code in (*taken, Code.NOT_IN_PLAY, Code.WRONG_OWNER)
