"""Staked duels: the on-chain program's interface, a client, the house, and an embedded chain.

Nothing is imported here, so the window can use `messages`, `mirror`, `stored` and `vault`
without solders.
"""
