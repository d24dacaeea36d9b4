"""Countries' internet domains, which are their ISO 3166-1 codes."""

from collections.abc import Iterator

import pycountry

from questions.draft import Draft, Template, likeness, mixed, tiers
from questions.templates.countries import CLDR, COUNTRIES, ISO, name, neighbours
from triptych.core.rng import Rng

_ASKED = tiers(
    "CA DE AU IN ES CN BE PL NL",
    "CH ZA SE AT IE IS IR PT CO CL KR AE SG MY ID GR PE NG BD",
    "HR EE LK DZ KH RS SI SK MA MN ML MG NE SN BG TN GH PA",
)


def domains(rng: Rng) -> Iterator[Draft]:
    for code, level in _ASKED.items():
        fits = {name(other): likeness(code, name(other)) for other in mixed(rng, COUNTRIES)}
        own_fit = fits.pop(name(code))
        rivals = sorted(filter(fits.get, fits), key=lambda rival: -fits[rival])
        if not rivals or fits[rivals[0]] < own_fit:
            continue  # the spelling alone would answer it
        if not own_fit:
            rivals[2:] = []  # or the key would be the one with another initial
        wrong = (*rivals[:5], *map(name, neighbours(rng, code)))
        domain = pycountry.countries.get(alpha_2=code).alpha_2.lower()
        text = f"Web addresses that end in .{domain} belong to which country?"
        yield Draft(level, text, name(code), wrong, kept=1 if own_fit else min(2, len(rivals)))


TEMPLATES = (Template("general", "domain", f"ISO 3166-1 in {ISO}, named by {CLDR}", domains),)
