"""What a guest may be called, when two nicknames are the same, and generated ones."""

import re
import unicodedata
from collections.abc import Container

from triptych.core.errors import IllegalMove
from triptych.core.rng import Rng

LONGEST_NICKNAME = 20
_MOST_MARKS = 3  # in a row; more would climb over the lines above
_JOINERS = "\u200c\u200d"  # invisible, but Persian and some emoji need them
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"  # letters and symbols that draw nothing
# Unicode's other characters that are never drawn, and are not in these categories.
_IGNORABLE = re.compile(
    "[\u17b4\u17b5\u2065\ufff0-\ufff8\U000e0000-\U000e00ff\U000e01f0-\U000e0fff]"
)
_UNSEEN = ("Cc", "Cf", "Cs", "Co")
# Unassigned characters count, so that a log with a new emoji still opens under an older Python.
_READABLE = ("L", "N", "S", "Cn")

# A replay uses these tables and lists, so they belong to the rules: never change them.
# Letters of Cyrillic, Greek, Armenian and extended Latin that pass for plain ones in either case.
_LOOK_ALIKES = str.maketrans(
    "авекмнорстухѕіјһӏԁԛԝүѵ" "αβεζηικμνορτυχϳ" "օսհոց" "ıɑɡ",  # noqa: RUF001
    "abekmhopctyxsijhldqwyv" "abezhikmnoptyxj" "ouhng" "iag",
)  # fmt: skip
# No word is about looks or wits, so that no pair is an insult.
ADJECTIVES = """
    Amber Arctic Astral Azure Bold Bouncy Brave Breezy Bright Calm Cheery Coral Cosmic Crimson
    Daring Dashing Eager Electric Emerald Epic Fearless Friendly Frosty Gentle Gliding Golden
    Happy Heroic Indigo Jade Jazzy Jolly Kind Lively Loyal Lucky Lunar Magic Merry Mighty Misty
    Neon Nimble Noble Plucky Polar Rapid Royal Scarlet Silver Snowy Solar Speedy Starry Sunny
    Swift Turbo Valiant Violet Zippy
""".split()  # noqa: SIM905
ANIMALS = """
    Alpaca Badger Bison Cheetah Condor Crane Cricket Dolphin Dove Dragon Eagle Egret Elk Falcon
    Finch Firefly Flamingo Fox Gazelle Gecko Giraffe Griffin Hare Hawk Hedgehog Heron Ibex Iguana
    Jaguar Kestrel Koala Lark Lemur Leopard Lion Llama Lynx Meerkat Narwhal Ocelot Octopus Orca
    Osprey Otter Owl Panda Panther Pelican Penguin Phoenix Puffin Puma Quokka Raven Robin Seahorse
    Sparrow Tiger Toucan Zebra
""".split()  # noqa: SIM905


def tidy(typed: str) -> str:
    """Return a typed nickname as it is shown. Raises IllegalMove if it cannot be one."""
    kept, marks = [], 0
    for character in unicodedata.normalize("NFC", _IGNORABLE.sub("", typed)):
        category = unicodedata.category(character)
        if character.isspace() or character in _BLANKS:
            character = " "
        elif category in _UNSEEN and character not in _JOINERS:
            continue
        if character not in _JOINERS:
            marks = marks + 1 if category in ("Mn", "Me") else 0
        if marks <= _MOST_MARKS:
            kept.append(character)
    name = " ".join("".join(kept).split())
    if not any(unicodedata.category(character).startswith(_READABLE) for character in name):
        raise IllegalMove("a nickname needs at least one letter or number")
    if len(name) > LONGEST_NICKNAME:
        raise IllegalMove(f"a nickname can have {LONGEST_NICKNAME} characters at most")
    return name


def folded(name: str) -> str:
    """Return what nicknames share if they differ only in case, spacing or ways that do not show."""
    plain = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    return "".join(filter(_is_seen, plain)).translate(_LOOK_ALIKES)


def generate(rng: Rng, taken: Container[str]) -> str:
    """Return a nickname whose folded form is not taken. There are 3,600."""
    while True:
        name = f"{rng.choice(ADJECTIVES)} {rng.choice(ANIMALS)}"
        if folded(name) not in taken:
            return name


def _is_seen(character: str) -> bool:
    is_selector = "VARIATION SELECTOR" in unicodedata.name(character, "")
    return not (character.isspace() or character in _JOINERS + "\u034f" or is_selector)
