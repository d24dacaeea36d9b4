// Events, as lines of the transaction's log: `Marked side=1 cell=12`.
#pragma once
#include "solana.h"

enum { LONGEST_EVENT = 128 };  // a pattern of 64 characters, and three numbers of 20

static char *write_number(char *at, u64 number) {
  u64 digits = 1;
  for (u64 rest = number; rest >= 10; rest /= 10) digits++;
  for (u64 place = digits; place; place--, number /= 10) at[place - 1] = '0' + number % 10;
  return at + digits;
}

// Each # in the pattern stands for the next number.
__attribute__((noinline)) static void emit(const char *pattern, u64 first, u64 second, u64 third) {
  char line[LONGEST_EVENT], *end = line;
  for (; *pattern; pattern++) {
    if (*pattern == '#') {
      end = write_number(end, first);
      first = second;
      second = third;
    } else {
      *end++ = *pattern;
    }
  }
  sol_log_(line, end - line);
}
