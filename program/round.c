// A round's clocks, and how a round ends in every mode.
#pragma once
#include "grid.c"
#include "ultimate.c"

enum { LAPSES_TO_FORFEIT = 3 };
enum Verdict { RIGHT, WRONG, LATE, LAPSED };  // LATE for the question, LAPSED past the turn limit

static bool in_play(const Game *game) { return game->step != JOINING && game->step != SETTLING; }
static bool house_owes(const Game *game) { return game->step == POSING || game->step == OPENING; }

static bool turn_expired(const Game *game, const Clock *clock) {
  return clock->unix_time - game->turn_began > (game->mode == BLITZ ? BLITZ_SECONDS : DAY);
}

static bool answer_overdue(const Game *game, const Clock *clock) {
  return game->step == COMMITTING && clock->unix_time > game->answer_by;
}

static bool is_open(const Game *game, u8 cell) {
  return game->mode == ULTIMATE ? ultimate_is_open((const UltimateGame *)game, cell)
                                : grid_is_open((const GridGame *)game, cell);
}

static void wait_for_house(Game *game, u8 step, const Clock *clock) {
  game->step = step;
  game->house_asked = clock->unix_time;
}

// The player's clock stood still meanwhile.
static void house_has_acted(Game *game, u8 step, const Clock *clock) {
  game->step = step;
  game->turn_began += clock->unix_time - game->house_asked;
}

static void drop_question(Game *game) {
  sol_memset_(&game->seal, 0, sizeof game->seal);
  sol_memset_(&game->commitment, 0, sizeof game->commitment);
  game->answer_by = game->offered_hints = game->right = 0;
  game->question++;
}

static void end_match(Game *game, u8 ending, u8 winner) {
  game->step = SETTLING;
  game->ending = ending;
  game->winner = winner;
  emit("Ended ending=# winner=#", ending, winner, 0);
}

__attribute__((noinline)) static void end_round(Game *game, u8 verdict, const Clock *clock) {
  emit("Judged round=# verdict=# slot=#", game->round, verdict, clock->slot);
  u8 *lapses = &game->lapses[seat_of(game->turn)];
  *lapses = verdict == LAPSED ? *lapses + 1 : 0;
  game->step = CHOOSING;
  if (*lapses == LAPSES_TO_FORFEIT) {
    end_match(game, BY_FORFEIT, rival_of(game->turn));
  } else {
    u8 found = game->mode == ULTIMATE ? ultimate_play((UltimateGame *)game, verdict == RIGHT)
                                      : grid_play((GridGame *)game, verdict == RIGHT, clock->slot);
    if (found == DRAWN) end_match(game, BY_DRAW, NOBODY);
    else if (found) end_match(game, BY_LINE, found);
  }
  drop_question(game);
  game->cell = 0;
  game->round++;
  game->turn = rival_of(game->turn);
  game->turn_began = clock->unix_time;
}

// Ends the round if either of the player's clocks has run out.
static bool ran_out(Game *game, const Clock *clock) {
  bool lapsed = turn_expired(game, clock);
  if (!lapsed && !answer_overdue(game, clock)) return false;
  end_round(game, lapsed ? LAPSED : LATE, clock);
  return true;
}
