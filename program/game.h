// A game's account, which is also its escrow. docs/protocol.md has the offsets.
#pragma once
#include "solana.h"

enum { LAYOUT_VERSION = 1 };
enum Kind { GRID_ACCOUNT = 1, ULTIMATE_ACCOUNT = 2 };
enum Mode { CLASSIC, SHIFTING_BOARD, SCALE_UP, BLITZ, ULTIMATE, MODE_COUNT };
enum Side { NOBODY, X, O, DRAWN };  // DRAWN: only of Ultimate's small boards
enum Ending { UNFINISHED, BY_LINE, BY_DRAW, BY_RESIGNATION, BY_FORFEIT };
enum Hint { ELIMINATE_TWO, CATEGORY, EXTRA_TIME, FIRST_LETTER, SKIP, HINT_COUNT };

// What the game is waiting for.
enum Step { JOINING, CHOOSING, POSING, COMMITTING, OPENING, REVEALING, SETTLING };

enum { DAY = 24 * 60 * 60, BLITZ_SECONDS = 300 };
enum { GRID_STRIDE = 5, ULTIMATE_STRIDE = 9, ANY_BOARD = 9 };

typedef struct {
  u8 kind, version, mode, step;
  u8 turn, winner, ending;
  u8 cell;  // being played for
  u64 number;  // the creator's, from which the address derives
  u64 stake;  // of each player
  u64 hint_share;  // what hints have added to the pot
  Key creator, opponent, house;
  u32 round, question;  // those being played, each counted from 1
  i64 turn_began;  // put back by whatever time the house has taken since
  i64 house_asked;  // when the step that it owes fell due
  i64 answer_by;
  Hash seal, commitment;
  u8 offered_hints, used_hints[2];  // a bit for each
  u8 right;  // once the seal is opened
  u8 lapses[2];  // turns in a row that ran past the limit
  u8 spare[2];
} Game;

typedef struct {
  Game game;
  u8 board[GRID_STRIDE * GRID_STRIDE];  // row by row, five to a row at every size
  u8 board_size;
} GridGame;

typedef struct {
  Game game;
  u8 cells[ULTIMATE_STRIDE * ULTIMATE_STRIDE];
  u8 boards[9];  // NOBODY while one is open
  u8 target;
} UltimateGame;

_Static_assert(sizeof(Game) == 232, "stored games have this layout");
_Static_assert(sizeof(GridGame) == 264, "stored games have this layout");
_Static_assert(sizeof(UltimateGame) == 328, "stored games have this layout");

static u8 rival_of(u8 side) { return side == X ? O : X; }
static u8 seat_of(u8 side) { return side == O; }
static const Key *key_of(const Game *game, u8 side) {
  return side == X ? &game->creator : &game->opponent;
}
