// Buying a hint. The house sees the payment, and gives what it shows off the chain.
#pragma once
#include "turn.c"

enum { POT_PERCENT = 20, EXTRA_SECONDS = 30 };

static const u64 HINT_PRICES[HINT_COUNT] = {
    [ELIMINATE_TWO] = 2000000, [CATEGORY] = 1000000, [EXTRA_TIME] = 3000000,
    [FIRST_LETTER] = 1000000,  [SKIP] = 5000000,
};

// Accounts: game, player, house, system program.
static Error claim_hint(const Call *call) {
  const struct PACKED { Turn turn; u8 hint; } *data = (const void *)call->data;
  TRY(expect_step(call, sizeof *data, "wbw-", COMMITTING));
  TRY(check_system_program(call));
  Game *game = game_of(call);
  const Account *player = &call->accounts[1], *house = &call->accounts[2];
  u8 hint = data->hint, *used = &game->used_hints[seat_of(game->turn)];
  REQUIRE(same32(house->key, &game->house), NOT_THE_HOUSE);
  REQUIRE(!turn_expired(game, &call->clock), TURN_EXPIRED);
  REQUIRE(!answer_overdue(game, &call->clock), ANSWER_TIME_PASSED);
  REQUIRE(hint < HINT_COUNT, HINT_NOT_OFFERED);
  REQUIRE(!(*used >> hint & 1), HINT_ALREADY_USED);
  REQUIRE(game->offered_hints >> hint & 1, HINT_NOT_OFFERED);

  u64 price = HINT_PRICES[hint], share = price * POT_PERCENT / 100;
  transfer(call, player, house, price - share);
  transfer(call, player, &call->accounts[0], share);
  game->hint_share += share;
  *used |= 1 << hint;
  emit("Hinted side=# hint=# price=#", game->turn, hint, price);
  if (hint == EXTRA_TIME) game->answer_by += EXTRA_SECONDS;
  if (hint == SKIP) {
    drop_question(game);
    wait_for_house(game, POSING, &call->clock);
  }
  return OK;
}
