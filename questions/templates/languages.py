"""Official languages, and a few words of languages written in the Latin alphabet."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from babel import Locale
from babel.languages import get_official_languages

from questions.draft import Draft, Template, mixed, tiers
from questions.templates.countries import CLDR, ENGLISH, in_a_sentence, name, neighbours
from triptych.core.rng import Rng

# Each has one official language, not named after it, and no recent or pending change.
_OFFICIAL = tiers(
    "BR EG AT SA CO CU JM MC",
    "IR AO MZ CR GH JO QA HN PA DO BS BB SM KH",
    "SR GY BZ AD BJ TG GA GW LR ZM OM TT",
)
_WIDESPREAD = "en fr es pt nl"
_RIVALS = {
    "AT": "hu it fr nl cs", "MC": "it es en de ca", "SM": "fr es la de el", "AD": "es fr pt eu it",
    "KH": "th lo vi ms fr my",
    **dict.fromkeys(("EG", "SA", "IR", "JO", "QA", "OM"), "ar fa tr ur fr en"),
}  # fmt: skip
_DAYS_IN = tiers("fr es", "de it pt nl sv", "fi pl id")
_OWN_NAMES = tiers("de es nl", "sv fi hu cy ga cs", "eu sq hr is")
_COUNTRY_NAMES = tiers(  # language:country
    "de:DE es:ES fr:DE fr:US es:GB sv:SE fr:NL no:NO",
    "de:AT fi:FI hu:HU ga:IE hr:HR de:CH fr:CH es:CH es:SE de:GR es:NL it:GB de:HU",
    "sq:AL lt:LT sv:DE pl:IT pl:DE fi:SE fi:DE fi:RU nl:AT sv:AT pl:HU fr:LV cs:AT",
)
_PLAIN_DAYS = ("Sonntag", "zondag", "maanantai", "sunnuntai")  # to the ear, if not letter by letter
_TOO_ALIKE = 0.6  # of a foreign word's letters and its translation's


def _language(code: str) -> str:
    return str(ENGLISH.languages[code])


def official(rng: Rng) -> Iterator[Draft]:
    for country, level in _OFFICIAL.items():
        (language,) = get_official_languages(country, de_facto=True)
        regional = get_official_languages(country, regional=True, de_facto=True)
        rivals = mixed(rng, _RIVALS.get(country, _WIDESPREAD).split())
        wrong = tuple(_language(rival) for rival in rivals if rival not in regional)
        text = f"Which of these is the official language of {in_a_sentence(country)}?"
        yield Draft(level, text, _language(language), wrong)


def weekdays(rng: Rng) -> Iterator[Draft]:
    english = ENGLISH.days["format"]["wide"]
    for language, level in _DAYS_IN.items():
        for day in range(7):
            word = Locale(language).days["stand-alone"]["wide"][day]
            alike = SequenceMatcher(None, word.lower(), english[day].lower()).ratio()
            if alike < _TOO_ALIKE and word not in _PLAIN_DAYS:
                text = f"In {_language(language)}, which day of the week is “{word}”?"
                yield Draft(level, text, english[day], tuple(mixed(rng, english.values())))


def own_names(rng: Rng) -> Iterator[Draft]:
    for language, level in _OWN_NAMES.items():
        word, others = (
            Locale(language).languages[language],
            [*_OWN_NAMES, "da", "et", "lv", "sl", "sk", "ro"],
        )
        wrong = _lookalikes_first(word, [_language(o) for o in mixed(rng, others) if o != language])
        text = f"Which language do its own speakers call “{word}”?"
        yield Draft(level, text, _language(language), wrong, kept=1)


def country_names(rng: Rng) -> Iterator[Draft]:
    for pair, level in _COUNTRY_NAMES.items():
        language, country = pair.split(":")
        word = Locale(language).territories[country]
        wrong = _lookalikes_first(word, [name(other) for other in neighbours(rng, country)])
        # Naming the language would point at the country that speaks it.
        own = language in get_official_languages(country) and country != "CH"
        text = (
            f"Which country calls itself “{word}”?"
            if own
            else f"In {_language(language)}, which country is “{word}”?"
        )
        yield Draft(level, text, name(country), wrong, kept=1)


def _lookalikes_first(word: str, options: list[str]) -> tuple[str, ...]:
    def unlike(option: str) -> tuple[bool, float]:
        a, b = word.lower(), option.lower()
        return a[0] != b[0], -SequenceMatcher(None, a, b).ratio()

    return tuple(sorted(options, key=unlike))


TEMPLATES = (
    Template("geography", "official-language", f"official languages in {CLDR}", official),
    Template("general", "weekday", f"names of days in {CLDR}", weekdays),
    Template("general", "language-name", f"names of languages in {CLDR}", own_names),
    Template("general", "country-name", f"names of territories in {CLDR}", country_names),
)
