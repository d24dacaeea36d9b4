"""Which country a state, province or region is in."""

import unicodedata
from collections.abc import Iterator

import pycountry

from questions.draft import Draft, Template, mixed, tiers
from questions.templates.countries import ISO, name
from triptych.core.rng import Rng

# None is contested, spans a border as Tyrol and Punjab do, or shares its name with another.
_ASKED = tiers(
    "US-TX US-OH US-AK US-HI US-AZ US-OR CA-ON CA-AB CA-BC CA-NS AU-QLD AU-TAS AU-NSW DE-BY IT-52"
    " IT-82 IT-88 FR-NOR FR-BRE ES-AN IN-GA IN-RJ CN-SC JP-01 JP-27 BR-SP MX-CHH NZ-AUK",
    "US-VT US-WY CA-MB CA-SK CA-NU CA-YT CA-NB DE-SN DE-HE DE-BB IT-25 IT-78 IT-55 IT-34"
    " FR-20R ES-AR IN-KL IN-GJ IN-TN IN-MH CN-GD CN-YN CN-HN CN-HI JP-20 BR-BA BR-MG MX-JAL"
    " MX-OAX MX-SIN MX-TAB ZA-KZN ZA-GP NL-UT AR-M CH-ZG",
    "DE-TH DE-SL IT-77 IT-67 IT-65 IN-OD IN-MZ IN-ML IN-TR CN-GS CN-AH JP-38 JP-31 BR-PE BR-TO"
    " BR-CE BR-SE MX-NAY MX-ZAC MX-ROO ZA-MP NL-DR NL-OV AT-8 AT-1 CH-TI CH-VD CH-AG CH-UR AR-U"
    " AR-Y AR-T NG-KD NG-OY NZ-OTA NZ-WKO NZ-TKI SE-W",
)
_IN_ENGLISH = {  # ISO 3166-2 has the local names
    "DE-BY": "Bavaria", "DE-SN": "Saxony", "DE-HE": "Hesse", "DE-TH": "Thuringia",
    "IT-52": "Tuscany", "IT-82": "Sicily", "IT-88": "Sardinia", "IT-25": "Lombardy",
    "FR-NOR": "Normandy", "FR-BRE": "Brittany", "FR-20R": "Corsica", "ES-AN": "Andalusia",
    "ES-AR": "Aragon", "ZA-KZN": "KwaZulu-Natal", "SE-W": "Dalarna",
}  # fmt: skip
_RIVALS = {  # where the name might as well be
    "US": "CA AU MX NZ GB ZA", "CA": "US AU NZ GB ZA IE", "AU": "NZ CA ZA US GB IE",
    "NZ": "AU FJ CA JP ZA PG", "DE": "AT CH NL BE DK LU", "AT": "DE CH BE LU NL DK",
    "CH": "AT DE FR IT BE LU", "NL": "BE DE DK LU NO SE", "SE": "NO FI DK IS EE NL",
    "IT": "ES PT FR GR HR CH", "FR": "BE IT ES GB CH NL", "ES": "PT IT FR MX AR CL",
    "IN": "PK BD LK NP MY ID", "CN": "VN KR JP TH MN", "JP": "KR CN PH ID VN TH",
    "BR": "PT AR MX AO CO", "MX": "AR BR ES PE CO", "AR": "CL MX BR ES PE",
    "ZA": "NG BW KE MZ ZM", "NG": "GH KE ZA CM TZ",
}  # fmt: skip


def _plain(iso_name: str) -> str:
    """Strip a name of the macrons that India's have, and of China's word for province."""
    bare = unicodedata.normalize("NFD", iso_name).replace("\N{COMBINING MACRON}", "")
    return unicodedata.normalize("NFC", bare).removesuffix(" Sheng")


def provinces(rng: Rng) -> Iterator[Draft]:
    for code, level in _ASKED.items():
        place = pycountry.subdivisions.get(code=code)
        country = place.country_code
        if {s.country_code for s in pycountry.subdivisions if s.name == place.name} != {country}:
            raise ValueError(f"another country has a {place.name} too")
        shown = _IN_ENGLISH.get(code, _plain(place.name))
        # Not its own kind of division: "canton" or "prefecture" would name the country.
        text = f"Which country has a state, province or region called {shown}?"
        wrong = tuple(map(name, mixed(rng, _RIVALS[country].split())))
        yield Draft(level, text, name(country), wrong)


TEMPLATES = (Template("geography", "province", f"ISO 3166-2 in {ISO}", provinces),)
