"""The on-chain program, in C, and its build."""
