// Making a match, joining it, and calling it off.
#pragma once
#include "escrow.c"
#include "events.c"

static const u64 SMALLEST_STAKE = 10000000;  // 0.01 SOL
static const u64 LARGEST_STAKE = 1000000000000000;  // a million SOL: the fee cannot overflow

// Accounts: game, creator, house, system program.
static Error initialize_game(const Call *call) {
  const struct PACKED { u8 tag; u64 number, stake; u8 mode; } *data = (const void *)call->data;
  TRY(expect(call, sizeof *data, "wbs-"));
  TRY(check_system_program(call));
  const Account *account = &call->accounts[0], *creator = &call->accounts[1];
  u64 number = data->number, size = size_for(data->mode);
  TRY(check_address(call, creator->key, &number));
  REQUIRE(same32(account->owner, &SYSTEM_PROGRAM) && !account->data_length, ALREADY_EXISTS);
  REQUIRE(data->mode < MODE_COUNT, UNKNOWN_MODE);
  REQUIRE(data->stake >= SMALLEST_STAKE, STAKE_TOO_SMALL);
  REQUIRE(data->stake <= LARGEST_STAKE, STAKE_TOO_LARGE);

  transfer(call, creator, account, rent_for(size) + data->stake);
  open_account(call, creator->key, &number, size);
  Game *game = game_of(call);  // all zeros
  game->kind = kind_for(data->mode);
  game->version = LAYOUT_VERSION;
  game->mode = data->mode;
  game->number = number;
  game->stake = data->stake;
  game->turn = X;
  game->round = game->question = 1;
  sol_memcpy_(&game->creator, creator->key, sizeof(Key));
  sol_memcpy_(&game->house, call->accounts[2].key, sizeof(Key));
  if (game->mode == ULTIMATE) ((UltimateGame *)game)->target = ANY_BOARD;
  else ((GridGame *)game)->board_size = 3;
  emit("Created mode=# stake=#", game->mode, game->stake, 0);
  return OK;
}

// Accounts: game, opponent, house, system program. The opponent states the terms that they expect.
static Error join_game(const Call *call) {
  const struct PACKED { u8 tag; u64 stake; u8 mode; } *data = (const void *)call->data;
  TRY(expect_game(call, sizeof *data, "wbs-"));
  TRY(check_system_program(call));
  Game *game = game_of(call);
  const Account *opponent = &call->accounts[1];
  REQUIRE(game->step == JOINING, ALREADY_JOINED);
  REQUIRE(same32(call->accounts[2].key, &game->house), NOT_THE_HOUSE);
  REQUIRE(!same32(opponent->key, &game->creator), OWN_MATCH);
  REQUIRE(data->stake == game->stake && data->mode == game->mode, TERMS_DIFFER);

  transfer(call, opponent, &call->accounts[0], game->stake);
  sol_memcpy_(&game->opponent, opponent->key, sizeof(Key));
  game->step = CHOOSING;
  game->turn_began = call->clock.unix_time;
  emit("Joined", 0, 0, 0);
  return OK;
}

// Accounts: game, creator.
static Error cancel_match(const Call *call) {
  TRY(expect_game(call, 1, "wb"));
  const Game *game = game_of(call);
  REQUIRE(same32(call->accounts[1].key, &game->creator), NOT_THE_CREATOR);
  REQUIRE(game->step == JOINING, ALREADY_JOINED);
  emit("Cancelled refund=#", game->stake, 0, 0);
  close_account(call, &call->accounts[1]);
  return OK;
}
