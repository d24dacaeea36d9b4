// Why an instruction is refused. Clients know these numbers, so none may change.
// They start past those of the system program, whose failures also come out as ours.
#pragma once

typedef enum {
  OK = 0,

  UNKNOWN_INSTRUCTION = 101,
  WRONG_DATA_LENGTH = 102,
  WRONG_ACCOUNT_COUNT = 103,
  REPEATED_ACCOUNT = 104,
  MISSING_SIGNATURE = 105,
  NOT_WRITABLE = 106,
  WRONG_OWNER = 107,
  WRONG_ADDRESS = 108,
  WRONG_ACCOUNT_TYPE = 109,
  NOT_THE_SYSTEM_PROGRAM = 110,

  ALREADY_EXISTS = 120,
  UNKNOWN_MODE = 121,
  STAKE_TOO_SMALL = 122,
  STAKE_TOO_LARGE = 123,
  OWN_MATCH = 124,
  TERMS_DIFFER = 126,
  ALREADY_JOINED = 127,

  NOT_THE_HOUSE = 140,
  NOT_THE_CREATOR = 141,
  NOT_A_PLAYER = 142,
  NOT_YOUR_TURN = 143,
  WRONG_PAYEE = 144,

  NOT_IN_PLAY = 160,
  STALE_TURN = 161,
  WRONG_STEP = 162,
  CELL_NOT_OPEN = 163,
  TURN_EXPIRED = 164,
  BAD_QUESTION = 165,
  SEAL_MISMATCH = 166,
  COMMITMENT_MISMATCH = 167,
  HINT_NOT_OFFERED = 168,
  HINT_ALREADY_USED = 169,
  ANSWER_TIME_PASSED = 170,

  TIME_NOT_UP = 180,
  HOUSE_OWES_A_STEP = 181,
  HOUSE_NOT_OVERDUE = 182,
  NOT_OVER = 183,
} Error;

#define REQUIRE(condition, error) \
  do { if (!(condition)) return (error); } while (0)

#define TRY(step) \
  do { Error failure = (step); if (failure) return failure; } while (0)
