"""A server's address and a room's code, as people type and paste them."""

import re
import secrets
import unicodedata
from typing import NamedTuple
from urllib.parse import urlsplit

from triptych.core.errors import BadValue, quoted

PORT = 7878
PATH = "/play"  # of the arcade's WebSocket
CODE_LENGTH = 5
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowels, so that no code is a word
_CODE = re.compile(f"[{_LETTERS}]{{{CODE_LENGTH}}}")
_LINK = re.compile(rf"(\S*[^\s/])/({_CODE.pattern})/?(?:[?#]\S*)?", re.IGNORECASE)
_SECURE = {"http": False, "ws": False, "https": True, "wss": True}
_PUNCTUATION = ".,;:!()<>\"'#?`*\u2018\u2019“”"


class Address(NamedTuple):
    """Where a server is."""

    host: str
    port: int = PORT
    secure: bool = False
    path: str = ""

    def __str__(self) -> str:
        """Return the shortest text that reads back as this address."""
        if self.secure or self.path:
            return self.url()
        return self._bracketed if self.port == PORT else f"{self._bracketed}:{self.port}"

    def url(self, path: str = "") -> str:
        port = "" if self.secure and self.port == 443 else f":{self.port}"
        return f"http{'s' * self.secure}://{self._bracketed}{port}{self.path}{path}"

    @property
    def is_loopback(self) -> bool:
        return self.host in ("localhost", "::1") or self.host.startswith("127.")

    @property
    def socket_url(self) -> str:
        return "ws" + self.url(PATH).removeprefix("http")

    @property
    def _bracketed(self) -> str:
        return f"[{self.host}]" if ":" in self.host else self.host


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(CODE_LENGTH))


def read_code(text: str) -> str:
    """Return a room's code from what was typed. Raises BadValue."""
    code = re.sub(r"[\s-]", "", _plain(text)).strip(_PUNCTUATION).upper()
    if not _CODE.fullmatch(code):
        raise BadValue(
            f"a room's code is {CODE_LENGTH} letters with no vowels, unlike {quoted(text.strip())}"
        )
    return code


def read_address(text: str) -> Address:
    """Return a server's address from what was typed. Raises BadValue."""
    text = _plain(text).strip()
    try:
        parts = urlsplit(text if "://" in text else f"//{text}")
        secure, host, port = _SECURE[parts.scheme or "http"], parts.hostname or "", parts.port
        host = host.encode("idna").decode()
    except (ValueError, KeyError):
        host = ""
    if not re.fullmatch(r"[a-z0-9_.:-]+", host) or port == 0 or re.search(r"\s", text):
        raise BadValue(f"{quoted(text)} is not an address, such as 192.168.1.20 or club.example")
    path = parts.path.rstrip("/")
    if parts.scheme.startswith("ws"):  # the socket's own address
        path = path.removesuffix(PATH)
    return Address(host, port or (443 if secure else PORT), secure, path)


def split_invitation(text: str) -> tuple[str, str]:
    """Return the address and the code in a line such as `Join 192.168.1.20, room bcdfg`.

    A browser's link, which ends in the code, will do too. A part that is missing is ''.
    """
    words = [word.strip(_PUNCTUATION) for word in _plain(text).split()]
    code = next((word for word in reversed(words) if _CODE.fullmatch(word.upper())), "")
    others = [word for word in words if word != code]
    likely = (word for word in others if re.search(r"[.:]|^localhost$", word, re.IGNORECASE))
    address = next(likely, " ".join(others))
    if not code and (link := _LINK.fullmatch(address)):
        address, code = link.groups()
    return address, code.upper()


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text)  # an input method's wide letters and digits
