"""Currencies, by the bare name of the unit: "Kenyan shilling" would answer its own question."""

from collections.abc import Iterator
from datetime import date

from babel.numbers import get_territory_currencies

from questions.draft import Draft, Template, tiers
from questions.templates.countries import CLDR, ENGLISH, in_a_sentence, name, neighbours
from triptych.core.rng import Rng

_AS_OF = date(2026, 1, 1)  # fixed, so that the output does not depend on the day
# None has two currencies, or has lately changed its own or set a date to.
_ASKED = tiers(
    "JP IN MX CN RU CH CA AU IT ES IE PT NZ",
    "BR ZA KR TH SE DK NO PL AR CL CO EG SA AE PK PH ID VN FI AT GR SG KE HU CZ IS MA KW",
    "NG MY BD UA RO PE GH ET KZ MN LK NP TZ UG JO QA OM TN DZ RS CR GT PY UY EC EE SK BW ZM",
)
# Each of these units is one country's alone, in name and in translation.
_UNIQUE = tiers(
    "BR TH",
    "PL VN HU ID MY NG",
    "BD UA PE GH ET KZ MN GT PY HN NI AO BW LA AL AM GE MG GM",
)
_REPLACED = {  # by the euro or the dollar: the most tempting wrong answers there are
    "IT": "Lira", "ES": "Peseta", "PT": "Escudo", "GR": "Drachma", "FI": "Markka", "IE": "Pound",
    "AT": "Schilling", "EE": "Kroon", "SK": "Koruna", "EC": "Sucre",
}  # fmt: skip
# One word in several spellings or languages: nobody should lose for knowing another.
_SAME_WORD = (
    {"Krone", "Krona", "Króna", "Koruna", "Kroon"},
    {"Lira", "Pound"},
    {"Rial", "Riyal"},
    {"Rupee", "Rupiah"},
)


def _units(country: str) -> list[str]:
    currencies = get_territory_currencies(country, _AS_OF)
    return [ENGLISH.currencies[currency].split()[-1] for currency in currencies]


def _word(unit: str) -> str:
    return next((min(spellings) for spellings in _SAME_WORD if unit in spellings), unit)


def currency_of(rng: Rng) -> Iterator[Draft]:
    for country, level in _ASKED.items():
        (unit,) = _units(country)
        nearby = [other for other in neighbours(rng, country) if len(_units(other)) == 1]
        # The best-known units first: an easy question among obscure options is no question.
        nearby.sort(key=lambda other: _ASKED.get(other, 3) > max(level, 1))
        offered = {_word(unit): unit}
        former = _REPLACED.get(country, "").split()
        for other in (*former, *(_units(other)[0] for other in nearby)):
            offered.setdefault(_word(other), other)
        text = f"What is the official currency of {in_a_sentence(country)} today?"
        yield Draft(level, text, unit, tuple(offered.values())[:7], kept=len(former))


def country_of(rng: Rng) -> Iterator[Draft]:
    for country, level in _UNIQUE.items():
        (unit,) = _units(country)
        others = [other for other in neighbours(rng, country) if unit not in _units(other)]
        text = f"Which country’s currency is the {unit.lower()}?"
        yield Draft(level, text, name(country), tuple(map(name, others)))


TEMPLATES = (
    Template("geography", "currency", f"currencies in {CLDR}", currency_of),
    Template("geography", "currency-country", f"currencies in {CLDR}", country_of),
)
