// Ultimate's nine boards. A cell is 9 * row + column, and a small board 3 * row + column.
#pragma once
#include "events.c"
#include "lines.c"

static u64 board_of(u64 cell) { return cell / 27 * 3 + cell % 9 / 3; }
static u64 board_sent_to(u64 cell) { return cell / 9 % 3 * 3 + cell % 3; }
static u64 corner_of(u64 board) { return board / 3 * 27 + board % 3 * 3; }

static bool ultimate_is_open(const UltimateGame *nine, u8 cell) {
  return cell < COUNT(nine->cells) && nine->cells[cell] == NOBODY &&
         nine->boards[board_of(cell)] == NOBODY &&
         (nine->target == ANY_BOARD || nine->target == board_of(cell));
}

// Returns the outcome. After a miss the opponent inherits the target.
static u8 ultimate_play(UltimateGame *nine, bool correct) {
  if (!correct) return NOBODY;
  u64 cell = nine->game.cell, board = board_of(cell), next = board_sent_to(cell);
  nine->cells[cell] = nine->game.turn;
  nine->boards[board] = outcome(nine->cells + corner_of(board), ULTIMATE_STRIDE, 3);
  if (nine->boards[board]) emit("Closed board=# owner=#", board, nine->boards[board], 0);
  nine->target = nine->boards[next] == NOBODY ? next : ANY_BOARD;
  return outcome(nine->boards, 3, 3);
}
