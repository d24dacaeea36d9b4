"""The periodic table."""

from collections.abc import Iterator
from importlib.metadata import version

import periodictable

from questions.draft import EASY, HARD, MEDIUM, Draft, Template, likeness, mixed, tiers
from triptych.core.rng import Rng

_IUPAC = {"aluminum": "aluminium", "cesium": "caesium"}
_NUMBERS: dict[str, int] = {e.symbol: e.number for e in periodictable.elements if e.number}
_NAMES: dict[str, str] = {e.symbol: _IUPAC.get(e.name, e.name) for e in periodictable.elements}
_FAMILIAR = tiers(
    "H He C N O Na Mg Al S Cl Ca Fe Cu Zn Ag Au Ne",
    "Li B F Si P Ar K Ti Cr Mn Co Ni Br Kr Sn I Pt Hg Pb U Pu Ra Xe Ba",
    "Be Sc V Ga Ge As Se Rb Sr Zr Nb Mo Ru Rh Pd Cd In Sb Te Cs Nd Ta W Os Ir Tl Bi Po Rn Th",
)
_NUMBERED = tiers("H He C O", "Li Be B N F Ne Na Mg Al Fe U", "Si P S Cl Ar K Ca Cu Zn Ag Au Pb")
_FROM_LATIN = [symbol for symbol in _FAMILIAR if likeness(symbol, _NAMES[symbol]) < 2]


def _named(symbol: str) -> str:
    return _NAMES[symbol].capitalize()


def symbols(rng: Rng) -> Iterator[Draft]:
    for symbol, level in _FAMILIAR.items():
        name = _named(symbol)
        if level == HARD and symbol == name[:2]:
            continue  # anyone's first guess
        coined = [name[:2], *mixed(rng, (name[0] + letter for letter in ("", *name[2:5])))]
        # Real symbols with the key's initial, or Au would stand out among Go, Gl and Gd.
        real = mixed(rng, (other for other in _FAMILIAR if other[0] == symbol[0]))
        decoys = [other for other in (*real, *mixed(rng, _FROM_LATIN)) if other != symbol]
        guesses = [guess for guess in coined if guess != symbol]
        unlike = symbol in _FROM_LATIN
        wrong = (guesses[0], decoys[0], *guesses[1:], *(d for d in decoys if d[0] == symbol[0]))
        wrong = wrong if unlike else tuple(guess for guess in wrong if guess[0] == symbol[0])
        text = f"Which chemical symbol stands for {name.lower()}?"
        yield Draft(level, text, symbol, wrong, kept=1 + unlike)


def names(rng: Rng) -> Iterator[Draft]:
    for symbol, level in _FAMILIAR.items():
        others = mixed(rng, (other for other in _NUMBERS if other != symbol))
        fits = {s: likeness(symbol, _NAMES[s]) for s in others if _NUMBERS[s] < 100}
        rivals = sorted(filter(fits.get, fits), key=lambda s: (-fits[s], s not in _FAMILIAR))
        if symbol in _FROM_LATIN:
            rivals[1:] = mixed(rng, _FROM_LATIN)
        elif len(rivals) < 3 or fits[rivals[0]] < likeness(symbol, _NAMES[symbol]):
            continue  # the spelling alone would answer it
        text = f"Which element goes by the symbol {symbol}?"
        yield Draft(level, text, _named(symbol), tuple(map(_named, rivals)), kept=1)


def atomic_numbers(rng: Rng) -> Iterator[Draft]:
    for symbol, level in _NUMBERED.items():
        number = _NUMBERS[symbol]
        near = sorted(mixed(rng, _FAMILIAR), key=lambda other: abs(_NUMBERS[other] - number))
        text = f"Which element is number {number} in the periodic table?"
        yield Draft(level, text, _named(symbol), tuple(map(_named, near[:8])))


def order(rng: Rng) -> Iterator[Draft]:
    """Ask which element has a higher or lower atomic number than another.

    No option is within five places of the element named, so a rough sense is enough.
    """
    known = [symbol for symbol, level in _FAMILIAR.items() if level < HARD]
    for symbol in known:
        lower = [other for other in known if _NUMBERS[other] < _NUMBERS[symbol] - 5]
        higher = [other for other in known if _NUMBERS[other] > _NUMBERS[symbol] + 5]
        word, right, wrong = rng.choice((("higher", higher, lower), ("lower", lower, higher)))
        if right and len(wrong) >= 4:
            answer = rng.choice(right)
            close = abs(_NUMBERS[answer] - _NUMBERS[symbol]) < 20
            level = HARD if close and _FAMILIAR[symbol] > EASY else MEDIUM
            text = f"Which of these elements has a {word} atomic number than {_NAMES[symbol]}?"
            yield Draft(level, text, _named(answer), tuple(map(_named, mixed(rng, wrong))))


_TABLE = f"the elements in periodictable {version('periodictable')}"
TEMPLATES = (
    Template("science", "element-symbol", _TABLE, symbols),
    Template("science", "element-name", _TABLE, names),
    Template("science", "atomic-number", _TABLE, atomic_numbers),
    Template("science", "element-order", _TABLE, order),
)
