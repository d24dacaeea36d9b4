"""A staked room before its match begins: what the chain holds, and the house's signature."""

import secrets

from solders.hash import Hash, ParseHashError
from solders.message import Message
from solders.pubkey import Pubkey

from triptych.chain.accounts import GameAccount
from triptych.chain.faucet import top_up_house
from triptych.chain.program import game_addresses
from triptych.core.errors import BadValue
from triptych.online.server.activities.stakes.server_chain import ServerChain
from triptych.online.terms import Terms
from triptych.online.wire import Person, Wager


def new_wager(chain: ServerChain, creator: Person) -> Wager:
    """Choose an unused address on the chain for a creator's match."""
    key, first = Pubkey.from_string(creator.key), secrets.randbits(52)  # exact in JavaScript too
    number, game = next(game_addresses(key, first, chain.cluster.program))
    return Wager(str(game), number)


def look(chain: ServerChain, wager: Wager) -> GameAccount | None:
    """Return a match's account, if it is on the chain."""
    return chain.cluster.look(Pubkey.from_string(wager.game))[1]


def is_ours(chain: ServerChain, account: GameAccount, terms: Terms) -> bool:
    """Say whether a match on the chain has the room's terms, and this server as its house."""
    expected = chain.house.address, terms.stake, terms.mode
    return (account.house, account.stake, account.mode) == expected


def cosign(
    chain: ServerChain, wager: Wager, terms: Terms, seat: int, key: str, blockhash: str
) -> str:
    """Sign the transaction that puts up a player's stake.

    The house signs only a message that it has built itself, and never pays for it.
    """
    try:
        recent = Hash.from_string(blockhash)
    except (ParseHashError, ValueError):
        raise BadValue("that is not a blockhash") from None
    player, house = Pubkey.from_string(key), chain.house.address
    top_up_house(chain.cluster, house)
    make = chain.cluster.instructions(Pubkey.from_string(wager.game))
    if seat:
        step = make.join_game(player, house, terms.stake, terms.mode)
    else:
        step = make.initialize_game(player, house, wager.number, terms.stake, terms.mode)
    message = Message.new_with_blockhash([step], player, recent)
    return str(chain.house.key.sign_message(bytes(message)))
