"""How a message crosses a worker's pipes: as one line of JSON."""

import os
from pathlib import Path
from typing import Any

import msgspec

# It opens each reply, which tells a reply from whatever Python printed as it started.
REPLY_MARK = b"\x1e"


def line_of(message: object) -> bytes:
    """Encode a message. A path goes as its bytes, since a file's name need not be valid text."""
    return msgspec.json.encode(message, enc_hook=lambda path: os.fsencode(path).hex()) + b"\n"


def decoder_for(kind: object) -> msgspec.json.Decoder[Any]:
    """Make the decoder that reads `line_of` a message of this type."""
    return msgspec.json.Decoder(kind, dec_hook=lambda _, h: Path(os.fsdecode(bytes.fromhex(h))))
