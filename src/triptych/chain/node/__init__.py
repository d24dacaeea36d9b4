"""The embedded chain: Solana's own VM, kept in SQLite, behind Solana's JSON-RPC."""

from triptych.chain.node.chain import Chain
from triptych.chain.node.methods import Node

__all__ = ["Chain", "Node"]
