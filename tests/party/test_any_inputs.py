"""What holds after any inputs, legal or not, in a party of quizzes and homework."""

import io
import pickle
import random
from contextlib import suppress

import msgspec
import pytest
from msgspec.structs import replace

from tests.support.party import Evening, cards
from triptych.core.errors import IllegalMove
from triptych.party import inputs, pages
from triptych.party.cards import Card
from triptych.party.homework import HomeworkSettings
from triptych.party.inputs import EVERYONE, HOST, SERVER
from triptych.party.quiz import QuizSettings
from triptych.party.record import LogEntry, Start
from triptych.party.rules import Rules
from triptych.party.views import GuestQuestion, HostQuestion

KEYS = [f"key{number}" for number in range(6)]
SEEDS = range(6)
STEPS = 500


def any_input(evening, rng):
    """Return who makes an input, and the input. Most are in season, so that play goes on."""
    key, on, seat = rng.choice(KEYS), rng.random() < 0.3, rng.randrange(6)
    screen = getattr(evening.view(key), "screen", None)
    asked = screen.question.id if hasattr(screen, "question") else rng.randrange(5)
    if screen and rng.random() < 0.55:
        answer = inputs.Answer(asked, rng.randrange(5))
        return evening.seat(key), rng.choice([answer, answer, inputs.Continue()])
    homework = HomeworkSettings(evening.now + rng.randrange(400_000), timed=not on)
    usual = [
        (SERVER, inputs.Join(key, rng.choice(["", "Ana", "Ben", " "]))),
        (SERVER, inputs.Presence(seat, not on)),
        (HOST, Start(rng.choice([QuizSettings(auto_advance=on), homework]), cards(4))),
        (HOST, inputs.Next()),
        (HOST, inputs.Pause(False)),
    ]
    by_server = [inputs.ClaimSeat(key, "Ana"), inputs.Tick(), inputs.Restart()]
    by_host = [
        *(each(on) for each in (inputs.Lock, inputs.GeneratedNames, inputs.AutoAdvance)),
        *(each(asked) for each in (inputs.Reveal, inputs.Skip, inputs.AddTime, inputs.Void)),
        *(inputs.Pause(True), inputs.End(), inputs.ToLobby(), inputs.Rename(seat, "Ben")),
        inputs.DoubleTime(not on, rng.choice([None, seat])),
        inputs.SettleClaim(max(evening.party.roster.claims, default=0), not on),
        inputs.Remove(rng.randrange(20)),
    ]
    rare = [(SERVER, each) for each in by_server] + [(HOST, each) for each in by_host]
    return rng.choice(usual if rng.random() < 0.7 else rare)


def steps(evening, seed):
    """Yield an entry at a time, with ticks as they fall due, for the caller to apply."""
    rng = random.Random(seed)
    for _ in range(STEPS):
        evening.now += rng.choice([0, 300, 1000, 4000])
        while (due := evening.party.deadline_ms) and due <= evening.now and rng.random() < 0.9:
            yield LogEntry(evening.now, SERVER, inputs.Tick())
        yield LogEntry(evening.now, *any_input(evening, rng))


def views(party, now):
    return {key: pages.guest_view(party, key, now) for key in KEYS}


def state(party):
    """Return all of a party's state as bytes, but for the rules, which never change."""

    class WithoutRules(pickle.Pickler):
        def persistent_id(self, value):
            return "rules" if isinstance(value, Rules) else None

    written = io.BytesIO()
    WithoutRules(written).dump(party)
    return written.getvalue()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_refusal_changes_nothing_and_the_log_replays_to_the_same_party(seed):
    evening = Evening(seed=seed)
    for entry in steps(evening, seed):
        before = state(evening.party)
        try:
            evening.apply(entry.who, entry.input)
        except IllegalMove:
            assert state(evening.party) == before

    party, again, now = evening.party, evening.replayed(), evening.now
    assert views(again, now) == views(party, now)
    assert pages.host_view(again, now) == evening.host_view
    sheets = [[each.activity.sheet.questions for each in one.played] for one in (party, again)]
    assert sheets[0] == sheets[1] != []
    for seat in party.roster.guests:
        counted = [each for sheet in sheets[0] for each in sheet if not each.void]
        earned = sum(each.responses[seat].points for each in counted if seat in each.responses)
        assert party.total(seat) == earned


@pytest.mark.parametrize("seed", SEEDS)
def test_every_guest_whose_view_an_input_changes_is_named(seed):
    evening = Evening(seed=seed)
    for entry in steps(evening, seed):
        before = views(evening.party, evening.now)
        with suppress(IllegalMove):
            changed = evening.apply(entry.who, entry.input)
            for key, view in views(evening.party, evening.now).items():
                if changed == EVERYONE or evening.seat(key) in (None, *changed):
                    continue
                # A newcomer is last, so they may push nobody down, but may join a short podium.
                is_podium = isinstance(entry.input, inputs.Join) and hasattr(view.screen, "podium")
                assert is_podium or view == before[key]


def with_other_keys(start, open_text):
    """Return a Start in which the open question and those after it have other keys and notes."""
    first = next(i for i, card in enumerate(start.cards) if card.question.text == open_text)
    changed = [
        Card(replace(card.question, right=1, explanation="Other.", text=card.question.text * n))
        for n, card in enumerate(start.cards[first:], 1)
    ]
    return replace(start, cards=(*start.cards[:first], *changed))


@pytest.mark.parametrize("seed", SEEDS)
def test_no_view_of_an_open_question_depends_on_a_key_a_later_question_or_anothers_answer(seed):
    evening, compared = Evening(seed=seed), 0
    for number, entry in enumerate(steps(evening, seed)):
        with suppress(IllegalMove):
            evening.apply(entry.who, entry.input)
        if number % 5 or not isinstance(projector := evening.projector, HostQuestion):
            continue
        # In a twin party the secrets differ, and so does what the guest in seat 0 chose.
        twin, asked = Evening(seed=seed), projector.question
        start = max(i for i, each in enumerate(evening.log) if isinstance(each.input, Start))
        for row, each in enumerate(evening.log):
            move = each.input
            if row == start:
                move = with_other_keys(move, asked.text)
            elif row > start and each.who == 0 and move.question == asked.id:
                move = replace(move, option=(move.option + 1) % 4)
            twin.party.apply(replace(each, input=move))
        twin.now = evening.now

        assert twin.host_view == evening.host_view
        assert all(twin.view(key) == evening.view(key) for key in KEYS if evening.seat(key) != 0)
        compared += 1

    assert compared


@pytest.mark.parametrize("seed", SEEDS)
def test_an_open_question_is_sent_with_no_explanation_other_question_or_device_key(seed):
    evening = Evening(seed=seed)
    for entry in steps(evening, seed):
        with suppress(IllegalMove):
            evening.apply(entry.who, entry.input)
        for view in (*views(evening.party, evening.now).values(), evening.host_view):
            sent = msgspec.json.encode(view).decode()
            assert "key" not in sent
            if isinstance(getattr(view, "screen", None), GuestQuestion | HostQuestion):
                assert ("Because" in sent, sent.count("Question")) == (False, 1)
