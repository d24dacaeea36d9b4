"""The countries that questions may name, with their English names and their neighbourhoods."""

from importlib.metadata import version

from babel import Locale
from babel.core import get_cldr_version

from questions.draft import mixed
from triptych.core.rng import Rng

CLDR = f"Unicode CLDR {get_cldr_version()} (babel {version('babel')})"
ISO = f"pycountry {version('pycountry')}"
ENGLISH = Locale("en")
# No dependency, and no state whose standing is contested or whose name has lately changed.
_REGIONS = (
    "AT BE CH DE DK EE ES FI FR GB GR IE IS IT LT LV NL NO PT SE",
    "AL AM AZ BG CZ GE HR HU MD PL RO RS RU SI SK UA",
    "AE BH DZ EG IQ IR JO KW LB LY MA OM QA SA TN",
    "BD BT CN IN JP KR KZ LK MN NP PK UZ",
    "AU FJ ID KH LA MY NZ PH SG TH VN",
    "AO BJ BW CM ET GA GH GM KE MG ML MW MZ NA NE NG RW SN TZ UG ZA ZM",
    "AR BO BR BZ CA CL CO CR CU EC GT HN JM MX NI PA PE PY US UY",
)
COUNTRIES = tuple(code for region in _REGIONS for code in region.split())
_WITH_ARTICLE = ("AE", "BS", "DO", "GB", "GM", "MV", "NL", "PH", "US")


def name(code: str) -> str:
    return str(ENGLISH.territories[code]).replace("&", "and")


def in_a_sentence(code: str) -> str:
    return f"the {name(code)}" if code in _WITH_ARTICLE else name(code)


def neighbours(rng: Rng, code: str) -> list[str]:
    """List the other countries of a country's region, in a random order."""
    region = next(region.split() for region in _REGIONS if code in region.split())
    return [other for other in mixed(rng, region) if other != code]
