"""Staked duels: the on-chain program's interface, a client, the house, and an embedded chain.

Nothing is imported here, so the window can use `messages`, `stakes_worker`, `stored` and `vault`
without loading solders.
"""
