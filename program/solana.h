// What Solana's runtime gives a program: its types and system calls.
#pragma once

typedef unsigned char u8;
typedef unsigned int u32;
typedef unsigned long long u64;
typedef long long i64;
typedef _Bool bool;

#define true 1
#define false 0
#define COUNT(array) (sizeof(array) / sizeof *(array))
#define PACKED __attribute__((packed))

typedef struct { u8 bytes[32]; } Key;
typedef struct { u8 bytes[32]; } Hash;
typedef struct { const void *start; u64 length; } Slice;

// The fields are in the order that sol_invoke_signed_c reads them.
typedef struct {
  const Key *key;
  u64 *lamports;
  u64 data_length;
  u8 *data;
  Key *owner;
  u64 rent_epoch;
  bool is_signer, is_writable, is_executable;
} Account;

typedef struct { const Key *key; bool is_writable, is_signer; } AccountMeta;

typedef struct {
  const Key *program;
  const AccountMeta *accounts;
  u64 account_count;
  const void *data;
  u64 data_length;
} Instruction;

typedef struct {
  u64 slot;
  i64 epoch_start;
  u64 epoch, leader_schedule_epoch;
  i64 unix_time;
} Clock;

typedef struct {
  u64 lamports_per_byte;
  u64 years;  // the bits of a double
  u8 burn_percent;
} Rent;

void sol_log_(const char *text, u64 length);
void sol_log_pubkey(const Key *key);
u64 sol_sha256(const Slice *parts, u64 count, Hash *out);
u64 sol_get_clock_sysvar(Clock *out);
u64 sol_get_rent_sysvar(Rent *out);
u64 sol_create_program_address(const Slice *seeds, u64 count, const Key *program, Key *out);
u64 sol_invoke_signed_c(const Instruction *instruction, const Account *accounts, u64 count,
                        const Slice *signers, u64 signer_count);
void sol_memcpy_(void *to, const void *from, u64 length);
void sol_memset_(void *to, u8 value, u64 length);

// Of two keys or two hashes.
static bool same32(const void *first, const void *second) {
  const u8 *a = first, *b = second;
  u8 differences = 0;
  for (u32 i = 0; i < 32; i++) differences |= a[i] ^ b[i];
  return !differences;
}
