// Giving up, and the two ways that a joined match's pot leaves.
#pragma once
#include "escrow.c"
#include "round.c"

enum { FEE_BASIS_POINTS = 250 };

// Accounts: game, player.
static Error resign_game(const Call *call) {
  TRY(expect_game(call, 1, "ws"));
  Game *game = game_of(call);
  const Key *signer = call->accounts[1].key;
  REQUIRE(in_play(game), NOT_IN_PLAY);
  REQUIRE(same32(signer, &game->creator) || same32(signer, &game->opponent), NOT_A_PLAYER);
  drop_question(game);
  end_match(game, BY_RESIGNATION, same32(signer, &game->creator) ? O : X);
  return OK;
}

static Error check_players(const Call *call) {
  REQUIRE(same32(call->accounts[1].key, &game_of(call)->creator), WRONG_PAYEE);
  REQUIRE(same32(call->accounts[2].key, &game_of(call)->opponent), WRONG_PAYEE);
  return OK;
}

static void pay_players(const Call *call, u64 to_x, u64 to_o) {
  pay_out(call, &call->accounts[1], to_x);
  pay_out(call, &call->accounts[2], to_o);
  close_account(call, &call->accounts[1]);
}

// Accounts: game, creator, opponent, house. Anyone may send it.
static Error settle_game(const Call *call) {
  TRY(expect_game(call, 1, "wwww"));
  const Game *game = game_of(call);
  REQUIRE(game->step == SETTLING, NOT_OVER);
  TRY(check_players(call));
  REQUIRE(same32(call->accounts[3].key, &game->house), WRONG_PAYEE);
  u64 pot = 2 * game->stake + game->hint_share;
  u64 prize = pot - pot * FEE_BASIS_POINTS / 10000, split = game->winner ? 0 : prize / 2;
  u64 to_x = game->winner == X ? prize : split, to_o = game->winner == O ? prize : split;
  u64 to_house = pot - to_x - to_o;  // the fee, and a draw's odd lamport
  emit("Settled x=# o=# house=#", to_x, to_o, to_house);
  pay_out(call, &call->accounts[3], to_house);
  pay_players(call, to_x, to_o);
  return OK;
}

// Accounts: game, creator, opponent. Anyone may send it.
static Error abort_game(const Call *call) {
  TRY(expect_game(call, 1, "www"));
  const Game *game = game_of(call);
  REQUIRE(house_owes(game) && call->clock.unix_time - game->house_asked > DAY, HOUSE_NOT_OVERDUE);
  TRY(check_players(call));
  u64 refund = game->stake + game->hint_share / 2;
  emit("Aborted x=# o=#", refund, refund, 0);
  pay_players(call, refund, refund);
  return OK;
}
