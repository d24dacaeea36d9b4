// Reading the runtime's input, and checking that it has the shape that an instruction needs.
#pragma once
#include "errors.h"
#include "solana.h"

enum { MOST_ACCOUNTS = 4, NOT_A_REPEAT = 0xFF, ROOM_TO_GROW = 10240 };

typedef struct {
  Account accounts[MOST_ACCOUNTS];
  u64 account_count;
  const u8 *data;
  u64 data_length;
  const Key *program;
  Clock clock;
} Call;

typedef struct {
  u8 repeat_of, is_signer, is_writable, is_executable, padding[4];
  Key key, owner;
  u64 lamports, data_length;
  u8 data[];
} Serialized;

// No instruction takes one account twice, so no handler has to think of aliases.
static Error read_call(u8 *input, Call *call) {
  call->account_count = *(u64 *)input;
  REQUIRE(call->account_count <= MOST_ACCOUNTS, WRONG_ACCOUNT_COUNT);
  input += sizeof(u64);
  for (u64 i = 0; i < call->account_count; i++) {
    Serialized *found = (Serialized *)input;
    REQUIRE(found->repeat_of == NOT_A_REPEAT, REPEATED_ACCOUNT);
    input = found->data + (found->data_length + ROOM_TO_GROW + 7) / 8 * 8;
    Account *account = &call->accounts[i];
    account->key = &found->key;
    account->lamports = &found->lamports;
    account->data_length = found->data_length;
    account->data = found->data;
    account->owner = &found->owner;
    account->rent_epoch = *(u64 *)input;
    account->is_signer = found->is_signer;
    account->is_writable = found->is_writable;
    account->is_executable = found->is_executable;
    input += sizeof(u64);
  }
  call->data_length = *(u64 *)input;
  call->data = input + sizeof(u64);
  call->program = (const Key *)(call->data + call->data_length);
  sol_get_clock_sysvar(&call->clock);
  return OK;
}

// `roles` has a letter for each account: w written, s signs, b both, - neither.
static Error expect(const Call *call, u64 data_length, const char *roles) {
  REQUIRE(call->data_length == data_length, WRONG_DATA_LENGTH);
  u64 count = 0;
  while (roles[count]) count++;
  REQUIRE(call->account_count == count, WRONG_ACCOUNT_COUNT);
  for (u64 i = 0; i < count; i++) {
    const Account *account = &call->accounts[i];
    REQUIRE(account->is_signer || (roles[i] != 's' && roles[i] != 'b'), MISSING_SIGNATURE);
    REQUIRE(account->is_writable || (roles[i] != 'w' && roles[i] != 'b'), NOT_WRITABLE);
  }
  return OK;
}
