"""Staked duels, and the chain and the house behind them."""
