// Three in a row, on any square of cells that is stored row by row.
#pragma once
#include "game.h"

static bool three(const u8 *first, u64 step) {
  return (*first == X || *first == O) && first[step] == *first && first[2 * step] == *first;
}

static u8 line_owner(const u8 *cells, u64 stride, u64 size) {
  for (u64 row = 0; row < size; row++) {
    for (u64 column = 0; column < size; column++) {
      const u8 *at = cells + row * stride + column;
      bool fits_across = column + 2 < size, fits_down = row + 2 < size;
      if ((fits_across && three(at, 1)) || (fits_down && three(at, stride)) ||
          (fits_down && fits_across && three(at, stride + 1)) ||
          (fits_down && column >= 2 && three(at, stride - 1)))
        return *at;
    }
  }
  return NOBODY;
}

static bool is_full(const u8 *cells, u64 stride, u64 size) {
  for (u64 row = 0; row < size; row++)
    for (u64 column = 0; column < size; column++)
      if (cells[row * stride + column] == NOBODY) return false;
  return true;
}

// X or O with a line, DRAWN if it is full without one, and otherwise NOBODY.
static u8 outcome(const u8 *cells, u64 stride, u64 size) {
  u8 owner = line_owner(cells, stride, size);
  return owner ? owner : is_full(cells, stride, size) ? DRAWN : NOBODY;
}
