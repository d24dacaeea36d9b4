"""Online play: the wire protocol, a battle's netcode, the client and the server.

Nothing is imported here, so the window can use `wire` and `battle` with no network library.
"""
