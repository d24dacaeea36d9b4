// The board of Classic, Shifting Board, Scale Up and Blitz.
#pragma once
#include "events.c"
#include "lines.c"

enum { SHIFT_EVERY = 3, FOUR_FROM_ROUND = 4, FIVE_FROM_ROUND = 9 };

// By the slot: down, up, right, left. On three squares, two forward is one back.
static const u8 SHIFTS[4][2] = {{1, 0}, {2, 0}, {0, 1}, {0, 2}};

static bool grid_is_open(const GridGame *grid, u8 cell) {
  return cell / GRID_STRIDE < grid->board_size && cell % GRID_STRIDE < grid->board_size &&
         grid->board[cell] == NOBODY;
}

static void shift(GridGame *grid, u64 slot) {
  u64 direction = slot % COUNT(SHIFTS), down = SHIFTS[direction][0], across = SHIFTS[direction][1];
  u8 before[sizeof grid->board];
  sol_memcpy_(before, grid->board, sizeof before);
  for (u64 row = 0; row < 3; row++)
    for (u64 column = 0; column < 3; column++)
      grid->board[(row + down) % 3 * GRID_STRIDE + (column + across) % 3] =
          before[row * GRID_STRIDE + column];
  emit("Shifted direction=#", direction, 0, 0);
}

static void grow(GridGame *grid) {
  u32 round = grid->game.round;
  u8 size = round >= FIVE_FROM_ROUND ? 5 : round >= FOUR_FROM_ROUND ? 4 : 3;
  if (size > grid->board_size) {
    grid->board_size = size;
    emit("Grew size=#", size, 0, 0);
  }
}

// Returns the outcome. A line ends the match before the board can change, and a draw only after.
static u8 grid_play(GridGame *grid, bool correct, u64 slot) {
  const Game *game = &grid->game;
  if (correct) grid->board[game->cell] = game->turn;
  u8 owner = line_owner(grid->board, GRID_STRIDE, grid->board_size);
  if (owner) return owner;
  if (game->mode == SHIFTING_BOARD && game->round % SHIFT_EVERY == 0) shift(grid, slot);
  if (game->mode == SCALE_UP && correct) grow(grid);
  return outcome(grid->board, GRID_STRIDE, grid->board_size);
}
