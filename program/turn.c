// The five steps of a turn, and ending one whose time is up.
#pragma once
#include "escrow.c"
#include "round.c"

enum { GRACE_SECONDS = 5, MOST_OPTIONS = 6 };

// Every turn instruction starts with this, so that none can act on a later turn or question.
typedef struct PACKED { u8 tag; u32 round, question; } Turn;

static Error expect_turn(const Call *call, u64 data_length, const char *roles) {
  TRY(expect_game(call, data_length, roles));
  const Game *game = game_of(call);
  const Turn *turn = (const void *)call->data;
  REQUIRE(in_play(game), NOT_IN_PLAY);
  REQUIRE(turn->round == game->round && turn->question == game->question, STALE_TURN);
  return OK;
}

// The second account is whoever must take `step`.
static Error expect_step(const Call *call, u64 data_length, const char *roles, u8 step) {
  TRY(expect_turn(call, data_length, roles));
  const Game *game = game_of(call);
  const Key *signer = call->accounts[1].key;
  if (step == POSING || step == OPENING) REQUIRE(same32(signer, &game->house), NOT_THE_HOUSE);
  else REQUIRE(same32(signer, key_of(game, game->turn)), NOT_YOUR_TURN);
  return game->step == step ? OK : WRONG_STEP;
}

// Accounts: game, player.
static Error choose_cell(const Call *call) {
  const struct PACKED { Turn turn; u8 cell; } *data = (const void *)call->data;
  TRY(expect_step(call, sizeof *data, "ws", CHOOSING));
  Game *game = game_of(call);
  REQUIRE(!turn_expired(game, &call->clock), TURN_EXPIRED);
  REQUIRE(is_open(game, data->cell), CELL_NOT_OPEN);
  game->cell = data->cell;
  wait_for_house(game, POSING, &call->clock);
  emit("Chose side=# cell=#", game->turn, game->cell, 0);
  return OK;
}

// Accounts: game, house.
static Error pose_question(const Call *call) {
  const struct PACKED { Turn turn; Hash seal; u8 seconds, hints; } *data = (const void *)call->data;
  TRY(expect_step(call, sizeof *data, "ws", POSING));
  Game *game = game_of(call);
  REQUIRE(data->seconds == 15 || data->seconds == 20 || data->seconds == 30, BAD_QUESTION);
  REQUIRE(data->hints < 1 << HINT_COUNT, BAD_QUESTION);
  sol_memcpy_(&game->seal, &data->seal, sizeof(Hash));
  game->offered_hints = data->hints;
  game->answer_by = call->clock.unix_time + data->seconds + GRACE_SECONDS;
  house_has_acted(game, COMMITTING, &call->clock);
  emit("Posed question=# seconds=# hints=#", game->question, data->seconds, data->hints);
  return OK;
}

// Accounts: game, player.
static Error commit_answer(const Call *call) {
  const struct PACKED { Turn turn; Hash commitment; } *data = (const void *)call->data;
  TRY(expect_step(call, sizeof *data, "ws", COMMITTING));
  Game *game = game_of(call);
  if (ran_out(game, &call->clock)) return OK;
  sol_memcpy_(&game->commitment, &data->commitment, sizeof(Hash));
  wait_for_house(game, OPENING, &call->clock);
  emit("Committed question=#", game->question, 0, 0);
  return OK;
}

// Accounts: game, house.
static Error open_question(const Call *call) {
  const struct PACKED {
    Turn turn;
    struct PACKED { Hash digest; u8 right; u8 salt[32]; } opening;
  } *data = (const void *)call->data;
  TRY(expect_step(call, sizeof *data, "ws", OPENING));
  Game *game = game_of(call);
  Slice sealed[] = {{call->accounts[0].key, sizeof(Key)},
                    {&game->question, sizeof game->question},
                    {&data->opening, sizeof data->opening}};
  Hash seal;
  sol_sha256(sealed, COUNT(sealed), &seal);
  REQUIRE(same32(&seal, &game->seal), SEAL_MISMATCH);
  REQUIRE(data->opening.right < MOST_OPTIONS, BAD_QUESTION);
  game->right = data->opening.right;
  house_has_acted(game, REVEALING, &call->clock);
  emit("Opened question=# right=#", game->question, game->right, 0);
  return OK;
}

// Accounts: game, player.
static Error reveal_answer(const Call *call) {
  const struct PACKED {
    Turn turn;
    struct PACKED { u8 index; u8 nonce[32]; } answer;
  } *data = (const void *)call->data;
  TRY(expect_step(call, sizeof *data, "ws", REVEALING));
  Game *game = game_of(call);
  Slice answer = {&data->answer, sizeof data->answer};
  Hash commitment;
  sol_sha256(&answer, 1, &commitment);
  REQUIRE(same32(&commitment, &game->commitment), COMMITMENT_MISMATCH);
  emit("Revealed question=# answer=#", game->question, data->answer.index, 0);
  if (!ran_out(game, &call->clock))
    end_round(game, data->answer.index == game->right ? RIGHT : WRONG, &call->clock);
  return OK;
}

// Accounts: game. Anyone may send it.
static Error timeout_turn(const Call *call) {
  TRY(expect_turn(call, sizeof(Turn), "w"));
  REQUIRE(!house_owes(game_of(call)), HOUSE_OWES_A_STEP);
  return ran_out(game_of(call), &call->clock) ? OK : TIME_NOT_UP;
}
