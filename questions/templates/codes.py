"""Binary, hexadecimal, Caesar shifts and the small units of coins."""

from fractions import Fraction

from questions.draft import EASY, HARD, Draft, mixed
from questions.templates.arithmetic import around, by_level, computed, figures, numeric, tenfolds
from triptych.core.rng import Rng

_BINARY = (range(3, 16), range(16, 48), range(48, 128))
_HEXADECIMAL = (range(10, 32), range(32, 128), range(128, 256))
# Alike enough that decoding one letter is seldom the whole job.
_WORDS = (
    "COIN CORN COIL COAL CORD COLD",
    "MINT MINE MIND MIST MILE MILD",
    "HASH CASH HALF CALF HALL CALL",
    "SEED SEND SAND SEAL SEAT SAID",
    "LOCK LUCK LOOK LINK LOOP LACK",
    "FORK FORM FARM FORT FIRM FOAM",
    "BANK BAND BOND BARK BARN BORN",
    "CODE CONE CORE CARE CAVE COVE",
)
_COINS = (  # by level; the easy question is told the ratio
    (("BTC", "satoshis", 10**8), ("SOL", "lamports", 10**9)),
    (("BTC", "satoshis", 10**8),),
    (("SOL", "lamports", 10**9), ("ETH", "gwei", 10**9)),
)


def binary_reading(rng: Rng, level: int) -> Draft:
    number = by_level(rng, level, *_BINARY)
    wrong = around(number, (1, 2, 4)[level], int(f"{number:b}"[::-1], 2))
    return numeric(level, f"What is the binary number {number:b} in decimal?", number, wrong)


def binary_writing(rng: Rng, level: int) -> Draft:
    number = by_level(rng, level, *_BINARY)
    text, wrong = f"How is {number} written in binary?", around(number, (1, 2, 3)[level])
    return numeric(level, text, number, wrong, show=lambda n: f"{int(n):b}")


def hexadecimal(rng: Rng, level: int) -> Draft:
    number = by_level(rng, level, *_HEXADECIMAL)
    slips = () if level == EASY else (number - 16, number + 16)
    wrong = around(number, 1 if level == EASY else 2, *slips)
    if level == HARD and rng.below(2):
        text = f"How is {number} written in hexadecimal?"
        return numeric(level, text, number, wrong, show=lambda n: f"0x{int(n):X}")
    return numeric(level, f"What is the hexadecimal number 0x{number:X} in decimal?", number, wrong)


def caesar(rng: Rng, level: int) -> Draft:
    shift = by_level(rng, level, (1,), (2, 3), (4, 5, 6))
    word, *others = mixed(rng, rng.choice(_WORDS).split())
    secret = "".join(chr(ord("A") + (ord(letter) - ord("A") + shift) % 26) for letter in word)
    places = "1 place" if shift == 1 else f"{shift} places"
    text = f"A Caesar cipher moves each letter {places} forward. Which word becomes {secret}?"
    return Draft(level, text, word, tuple(others))


def coin_units(rng: Rng, level: int) -> Draft:
    coin, unit, ratio = rng.choice(_COINS[level])
    scale = by_level(rng, level, (1, 10), (10, 100, 1000), (100, 1000))
    amount = Fraction(rng.choice((2, 3, 4, 5, 8, 25)), scale)
    hint = f"1 {coin} is {ratio:,} {unit}. " if level == EASY else ""
    text = f"{hint}What is {figures(amount)} {coin} in {unit}?"
    return numeric(level, text, amount * ratio, tenfolds(amount * ratio))


TEMPLATES = (
    computed("crypto", "binary-reading", 13, binary_reading),
    computed("crypto", "binary-writing", 11, binary_writing),
    computed("crypto", "hexadecimal", 15, hexadecimal),
    computed("crypto", "caesar", 15, caesar),
    computed("crypto", "coin-units", 8, coin_units),
)
