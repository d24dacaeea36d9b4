"""The five steps of a turn, hints, and what each mode does to the board."""

from hashlib import sha256

import pytest

from tests.support.vm import (
    DAY,
    DRAW,
    HOUSE,
    NONCE,
    PRICES,
    RIGHT,
    STRANGER,
    WRONG,
    X_WINS,
    Duel,
    O,
    X,
    seal,
    with_account,
    with_data,
)
from triptych.chain.accounts import Step
from triptych.chain.errors import Code

EMPTY = ("...", "...", "...")
STEPS = {
    Step.CHOOSING: Duel.choose,
    Step.POSING: Duel.pose,
    Step.COMMITTING: Duel.commit,
    Step.OPENING: Duel.open,
    Step.REVEALING: Duel.reveal,
}
OF_A_PLAYER = ("choose_cell", "commit_answer", "reveal_answer", "claim_hint")
OF_THE_HOUSE = ("pose_question", "open_question")


def test_the_creator_is_x_and_moves_first(duel):
    state = duel.until(Step.CHOOSING).state

    assert (state.creator, state.opponent, state.house) == (X, O, HOUSE)
    assert (state.turn, state.at, state.rows) == ("X", (1, 1), EMPTY)


@pytest.mark.parametrize(("stake", "mode"), [(10_000_001, "classic"), (10_000_000, "blitz")])
def test_a_join_states_the_stake_and_mode_that_it_expects(vm, duel, stake, mode):
    duel.until(Step.JOINING)

    assert vm.refusal(duel.make.join_game(O, HOUSE, stake, mode)) is Code.TERMS_DIFFER


def test_a_match_is_joined_once(vm, duel):
    duel.until(Step.CHOOSING)

    assert vm.refusal(with_account(duel.join(), 1, key=STRANGER)) is Code.ALREADY_JOINED


@pytest.mark.parametrize("name", ["join_game", "claim_hint"])
def test_no_other_key_stands_in_for_the_house(vm, duel, name):
    assert vm.refusal(with_account(duel.ready_for(name), 2, key=STRANGER)) is Code.NOT_THE_HOUSE


def test_the_house_and_the_players_are_three_different_keys(vm, duel):
    assert vm.refusal(with_account(duel.create(), 2, key=X)) is Code.REPEATED_ACCOUNT
    duel.until(Step.JOINING)
    assert vm.refusal(with_account(duel.join(), 1, key=HOUSE)) is Code.REPEATED_ACCOUNT


def test_a_wallet_has_many_matches_at_once(vm):
    first, second = Duel(vm), Duel(vm)
    for cell in X_WINS:
        first.play(cell)
        second.miss()

    assert (first.state.winner, second.state.rows) == ("X", EMPTY)


@pytest.mark.parametrize("signer", [O, HOUSE, STRANGER], ids=["O", "house", "stranger"])
@pytest.mark.parametrize("name", OF_A_PLAYER)
def test_only_the_player_whose_turn_it_is_takes_a_players_step(vm, duel, name, signer):
    instruction = with_account(duel.ready_for(name), 1, key=signer)

    if (name, signer) == ("claim_hint", HOUSE):
        assert vm.refusal(instruction) is Code.REPEATED_ACCOUNT
    else:
        assert vm.refusal(instruction) is Code.NOT_YOUR_TURN


@pytest.mark.parametrize("signer", [X, O, STRANGER], ids=["X", "O", "stranger"])
@pytest.mark.parametrize("name", OF_THE_HOUSE)
def test_only_the_house_poses_and_opens(vm, duel, name, signer):
    assert vm.refusal(with_account(duel.ready_for(name), 1, key=signer)) is Code.NOT_THE_HOUSE


@pytest.mark.parametrize("signer", [HOUSE, STRANGER], ids=["house", "stranger"])
def test_only_a_player_resigns(vm, duel, signer):
    assert vm.refusal(duel.until(Step.CHOOSING).resign(signer)) is Code.NOT_A_PLAYER


@pytest.mark.parametrize("due", STEPS, ids=lambda step: step.name)
def test_the_steps_come_only_in_order(vm, duel, due):
    duel.until(due)

    refusals = [vm.refusal(make(duel)) for step, make in STEPS.items() if step is not due]

    assert refusals == [Code.WRONG_STEP] * 4


@pytest.mark.parametrize("step", [Step.JOINING, Step.SETTLING], ids=lambda step: step.name)
def test_nothing_is_played_before_the_join_or_after_the_end(vm, duel, step):
    duel.until(step)
    vm.wait(DAY + 1)

    for make in (*STEPS.values(), Duel.hint, Duel.timeout, lambda duel: duel.resign(X)):
        assert vm.refusal(make(duel)) is Code.NOT_IN_PLAY


@pytest.mark.parametrize("byte", range(1, 9))
@pytest.mark.parametrize("name", [*OF_A_PLAYER, *OF_THE_HOUSE, "timeout_turn"])
def test_every_turn_instruction_carries_the_round_and_question_number(vm, duel, name, byte):
    instruction = duel.ready_for(name)
    data = bytearray(instruction.data)
    data[byte] ^= 1

    assert vm.refusal(with_data(instruction, bytes(data))) is Code.STALE_TURN


@pytest.mark.parametrize(
    ("mode", "first", "open_cells"),
    [
        ("classic", (1, 1), {0, 1, 2, 5, 7, 10, 11, 12}),
        ("scaleup", (0, 0), {1, 2, 5, 6, 7, 10, 11, 12}),
        ("ultimate", (4, 4), {30, 31, 32, 39, 41, 48, 49, 50}),
        ("ultimate", (0, 5), {6, 7, 8, 15, 16, 17, 24, 25, 26}),
    ],
)
def test_choose_cell_takes_only_an_open_cell(vm, mode, first, open_cells):
    for cell in range(256):
        if not cell or cell - 1 in open_cells:
            duel = Duel(vm, mode)
            duel.play(first)
        choice = duel.make.choose_cell(O, (2, 2), cell)
        if cell in open_cells:
            vm.send(choice)
        else:
            assert vm.refusal(choice) is Code.CELL_NOT_OPEN


@pytest.mark.parametrize("seconds", [0, 14, 16, 25, 31, 255])
def test_a_question_gives_15_20_or_30_seconds(vm, duel, seconds):
    assert vm.refusal(duel.until(Step.POSING).pose(seconds)) is Code.BAD_QUESTION


def test_a_question_offers_no_sixth_hint(vm, duel):
    pose = duel.until(Step.POSING).pose()

    assert vm.refusal(with_data(pose, pose.data[:-1] + b"\x20")) is Code.BAD_QUESTION


def test_the_seal_and_the_commitment_are_stored_and_the_reveal_clears_them(vm, duel):
    digest, salt, nonce = b"d" * 32, b"s" * 32, b"n" * 32
    sealed = sha256(bytes(duel.address) + b"\1\0\0\0" + digest + b"\3" + salt).digest()
    committed = sha256(b"\3" + nonce).digest()
    duel.until(Step.POSING, (1, 2))

    vm.send(duel.make.pose_question(HOUSE, (1, 1), sealed, 15, frozenset()))
    vm.send(duel.make.commit_answer(X, (1, 1), committed))
    assert (duel.state.seal, duel.state.commitment) == (sealed, committed)

    vm.send(duel.open(digest, 3, salt))
    vm.send(duel.reveal(3, nonce))
    assert duel.state.seal == duel.state.commitment == bytes(32)
    assert (duel.state.rows, duel.state.turn) == (("...", "..X", "..."), "O")


@pytest.mark.parametrize("change", [{"digest": bytes(32)}, {"right": WRONG}, {"salt": bytes(32)}])
def test_the_house_cannot_change_what_it_sealed(vm, duel, change):
    assert vm.refusal(duel.until(Step.OPENING).open(**change)) is Code.SEAL_MISMATCH


@pytest.mark.parametrize("other", ["game", "question"])
def test_a_seal_belongs_to_one_question_of_one_game(vm, duel, other):
    sealed = seal(Duel(vm).address, 1) if other == "game" else seal(duel.address, 2)
    vm.send(duel.until(Step.POSING).make.pose_question(HOUSE, (1, 1), sealed, 20, frozenset()))

    assert vm.refusal(duel.until(Step.OPENING).open()) is Code.SEAL_MISMATCH


@pytest.mark.parametrize("right", [6, 255])
def test_a_key_that_is_no_option_cannot_be_opened(vm, duel, right):
    vm.send(duel.until(Step.POSING).pose(right=right))

    assert vm.refusal(duel.until(Step.OPENING).open(right=right)) is Code.BAD_QUESTION


def test_a_player_cannot_change_their_answer_once_the_key_is_open(vm, duel):
    duel.until(Step.REVEALING, index=WRONG)

    assert vm.refusal(duel.reveal(RIGHT)) is Code.COMMITMENT_MISMATCH
    assert vm.refusal(duel.reveal(WRONG, NONCE[::-1])) is Code.COMMITMENT_MISMATCH


@pytest.mark.parametrize("byte", range(32))
def test_every_byte_of_a_hash_is_compared(vm, duel, byte):
    commit = duel.until(Step.COMMITTING).commit()
    data = bytearray(commit.data)
    data[9 + byte] ^= 0x80
    vm.send(with_data(commit, bytes(data)), duel.open())

    assert vm.refusal(duel.reveal()) is Code.COMMITMENT_MISMATCH


@pytest.mark.parametrize("index", [0, 1, 3, 130, 255])
def test_a_wrong_answer_places_nothing_and_passes_the_turn(duel, index):
    duel.play((1, 1), index=index)

    assert (duel.state.rows, duel.state.turn, duel.state.at) == (EMPTY, "O", (2, 2))


@pytest.mark.parametrize("hint", PRICES)
def test_each_hint_is_sold_once_to_each_player_in_a_match(vm, duel, hint):
    for _ in "XO":
        vm.send(duel.until(Step.COMMITTING).hint(hint))
        assert vm.refusal(duel.until(Step.COMMITTING).hint(hint)) is Code.HINT_ALREADY_USED
        duel.miss()

    assert vm.refusal(duel.until(Step.COMMITTING).hint(hint)) is Code.HINT_ALREADY_USED


@pytest.mark.parametrize("hint", PRICES)
def test_a_hint_that_the_house_did_not_list_is_refused(vm, duel, hint):
    vm.send(duel.until(Step.POSING).pose(hints=set(PRICES) - {hint}))

    assert vm.refusal(duel.hint(hint)) is Code.HINT_NOT_OFFERED


@pytest.mark.parametrize("number", [5, 8, 32, 64, 255])
def test_there_are_only_five_hints(vm, duel, number):
    hint = duel.until(Step.COMMITTING).hint()

    assert vm.refusal(with_data(hint, hint.data[:-1] + bytes([number]))) is Code.HINT_NOT_OFFERED


def test_a_hint_is_sold_only_between_the_question_and_the_commit(vm, duel):
    for step in (Step.CHOOSING, Step.POSING, Step.OPENING, Step.REVEALING):
        assert vm.refusal(duel.until(step).hint()) is Code.WRONG_STEP


def test_skip_opens_a_new_question_number_for_the_same_cell(vm, duel):
    old_commit = duel.until(Step.COMMITTING, (2, 1)).commit()
    vm.send(duel.hint("skip"))
    assert (duel.state.step, duel.state.at, duel.state.seal) == (Step.POSING, (1, 2), bytes(32))

    vm.send(duel.pose())
    assert vm.refusal(old_commit) is Code.STALE_TURN
    duel.play(None)
    assert duel.state.rows == ("...", "...", ".X.")


def test_a_full_board_with_no_line_is_a_draw(duel):
    duel.play(*DRAW)

    assert duel.state.rows == ("XOX", "XOO", "OXX")
    assert (duel.state.ending, duel.state.winner) == ("draw", None)


@pytest.mark.parametrize(
    ("slot", "rows"),
    [
        (8, (".X.", "X..", ".O.")),
        (9, (".O.", ".X.", "X..")),
        (10, (".X.", "..O", "..X")),
        (2**40 + 3, ("..X", "O..", "X..")),
    ],
)
def test_the_slot_of_the_third_reveal_picks_the_shift(vm, slot, rows):
    duel = Duel(vm, "shifting")
    duel.play((0, 0), (1, 1))
    duel.until(Step.REVEALING, (2, 1))
    vm.wait(1, slot)
    vm.send(duel.reveal())

    assert duel.state.rows == rows


def test_stalling_dodges_no_shift(vm):
    duel = Duel(vm, "shifting")
    duel.play((0, 0), (1, 1))
    vm.wait(DAY + 1, slot=8)
    vm.send(duel.timeout())

    assert duel.state.rows == ("...", "X..", ".O.")


def test_scale_up_grows_only_on_a_right_answer(vm):
    duel = Duel(vm, "scaleup")
    duel.play((0, 0), (1, 1), (2, 2))
    duel.miss()
    assert duel.state.rows == ("X..", ".O.", "..X")

    duel.play((0, 2))
    assert duel.state.rows == ("X.X.", ".O..", "..X.", "....")

    duel.miss(3)
    duel.play((3, 0))
    assert duel.state.rows == ("X.X..", ".O...", "..X..", "X....", ".....")


def test_in_ultimate_the_opponent_inherits_the_target_after_a_miss(vm):
    duel = Duel(vm, "ultimate")
    duel.play((0, 5))
    duel.miss()

    assert (duel.state.turn, duel.state.target) == ("X", (0, 2))
