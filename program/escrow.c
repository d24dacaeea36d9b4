// The game's account: making it, recognising it, paying into and out of it, and closing it.
#pragma once
#include "call.c"
#include "game.h"

enum { SYSTEM_ASSIGN = 1, SYSTEM_TRANSFER = 2, SYSTEM_ALLOCATE = 8 };
enum { SEED_COUNT = 4, ACCOUNT_OVERHEAD = 128 };

static const Key SYSTEM_PROGRAM = {{0}};
static const u8 BUMP = 255;  // the only one accepted, so that an address costs one hash
static const u64 ONE_AS_A_DOUBLE = 0x3FF0000000000000;

static void list_seeds(Slice *seeds, const Key *creator, const u64 *number) {
  seeds[0].start = "duel", seeds[0].length = 4;
  seeds[1].start = creator, seeds[1].length = sizeof *creator;
  seeds[2].start = number, seeds[2].length = sizeof *number;
  seeds[3].start = &BUMP, seeds[3].length = sizeof BUMP;
}

// The game is the first account of every instruction.
static Error check_address(const Call *call, const Key *creator, const u64 *number) {
  Slice seeds[SEED_COUNT];
  Key address;
  list_seeds(seeds, creator, number);
  REQUIRE(!sol_create_program_address(seeds, SEED_COUNT, call->program, &address), WRONG_ADDRESS);
  REQUIRE(same32(&address, call->accounts[0].key), WRONG_ADDRESS);
  sol_log_pubkey(&address);  // so that the events that follow are known to be this game's
  return OK;
}

static u8 kind_for(u8 mode) { return mode == ULTIMATE ? ULTIMATE_ACCOUNT : GRID_ACCOUNT; }
static u64 size_for(u8 mode) { return mode == ULTIMATE ? sizeof(UltimateGame) : sizeof(GridGame); }
static Game *game_of(const Call *call) { return (Game *)call->accounts[0].data; }

// The first thing that every instruction on an existing game does.
static Error expect_game(const Call *call, u64 data_length, const char *roles) {
  TRY(expect(call, data_length, roles));
  const Account *account = &call->accounts[0];
  const Game *game = game_of(call);
  REQUIRE(same32(account->owner, call->program), WRONG_OWNER);
  REQUIRE(account->data_length >= sizeof(Game), WRONG_ACCOUNT_TYPE);
  REQUIRE(game->version == LAYOUT_VERSION && game->mode < MODE_COUNT, WRONG_ACCOUNT_TYPE);
  REQUIRE(game->kind == kind_for(game->mode), WRONG_ACCOUNT_TYPE);
  REQUIRE(account->data_length == size_for(game->mode), WRONG_ACCOUNT_TYPE);
  return check_address(call, &game->creator, &game->number);
}

// The system program is the last account of every instruction that calls it.
static Error check_system_program(const Call *call) {
  const Key *last = call->accounts[call->account_count - 1].key;
  return same32(last, &SYSTEM_PROGRAM) ? OK : NOT_THE_SYSTEM_PROGRAM;
}

// If the system program refuses, as it does a payer who is short, the whole transaction fails.
static void transfer(const Call *call, const Account *from, const Account *to, u64 lamports) {
  struct PACKED { u32 tag; u64 lamports; } data = {SYSTEM_TRANSFER, lamports};
  AccountMeta metas[] = {{from->key, true, true}, {to->key, true, false}};
  Instruction instruction = {&SYSTEM_PROGRAM, metas, COUNT(metas), &data, sizeof data};
  sol_invoke_signed_c(&instruction, call->accounts, call->account_count, 0, 0);
}

static u64 rent_for(u64 size) {
  Rent rent;
  sol_get_rent_sysvar(&rent);
  // Clusters ask for two years' rent, or for one year's at twice the rate.
  return (ACCOUNT_OVERHEAD + size) * rent.lamports_per_byte * (rent.years == ONE_AS_A_DOUBLE ? 1 : 2);
}

// Not CreateAccount, which anyone could block by sending a lamport to the address first.
static void open_account(const Call *call, const Key *creator, const u64 *number, u64 size) {
  Slice seeds[SEED_COUNT], signer = {seeds, SEED_COUNT};
  list_seeds(seeds, creator, number);
  AccountMeta meta = {call->accounts[0].key, true, true};

  struct PACKED { u32 tag; u64 size; } allocate = {SYSTEM_ALLOCATE, size};
  Instruction instruction = {&SYSTEM_PROGRAM, &meta, 1, &allocate, sizeof allocate};
  sol_invoke_signed_c(&instruction, call->accounts, call->account_count, &signer, 1);

  struct PACKED { u32 tag; Key owner; } assign;
  assign.tag = SYSTEM_ASSIGN;
  sol_memcpy_(&assign.owner, call->program, sizeof(Key));
  instruction.data = &assign;
  instruction.data_length = sizeof assign;
  sol_invoke_signed_c(&instruction, call->accounts, call->account_count, &signer, 1);
}

static void pay_out(const Call *call, const Account *to, u64 lamports) {
  *call->accounts[0].lamports -= lamports;
  *to->lamports += lamports;
}

// Rent and stray lamports go to the creator. The account is emptied and handed back, so that
// a later instruction of the same transaction can neither use nor revive it.
static void close_account(const Call *call, const Account *creator) {
  const Account *account = &call->accounts[0];
  pay_out(call, creator, *account->lamports);
  sol_memset_(account->data, 0, account->data_length);
  ((u64 *)account->data)[-1] = 0;  // its length
  sol_memset_(account->owner, 0, sizeof(Key));
}
