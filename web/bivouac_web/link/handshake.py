"""What two phones must tell each other to open a data channel, in few enough bytes for a QR code.

A browser's own description would need a code of version 19 or more. So only its credentials and addresses are
sent, and the other side writes a description round them. A local description is never altered.
"""

import re
from dataclasses import dataclass
from typing import Literal

from ..table.packing import BadLink, packed, unpacked

PROTOCOL = "2"
"""Raise it when phones of two releases could no longer play the same game from the same messages."""
_MOST_ADDRESSES = 6
_CANDIDATE = re.compile(r"^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host", re.MULTILINE | re.IGNORECASE)
_ICE = r"[A-Za-z0-9+/]{4,256}"
_ADDRESS = r"(?:[0-9.]{7,15}|[0-9a-fA-F:]{2,39}|[0-9a-f-]{36}\.local)@[0-9]{1,5}"
_WRITTEN = re.compile(rf"([^ ]*) ([^ ]*) ({_ICE}) ({_ICE})((?: {_ADDRESS}){{0,{_MOST_ADDRESSES}}})")
_FINGERPRINT = 32


@dataclass(frozen=True)
class Handshake:
    about: str
    """For an offer, the deal's code. For an answer, the `user` of the offer."""
    user: str
    password: str
    fingerprint: bytes
    addresses: tuple[str, ...]

    @classmethod
    def of(cls, description: str, about: str) -> "Handshake":
        def field(name: str) -> str:
            found = re.search(rf"^a={name}(\S+)", description, re.MULTILINE)
            return found[1] if found else ""

        # IPv4 first: it is what phones on one Wi-Fi are surest to share.
        found = sorted(
            (f"{host}@{port}" for host, port in _CANDIDATE.findall(description)), key=lambda at: ":" in at
        )
        fingerprint = bytes.fromhex(field("fingerprint:sha-256 ").replace(":", ""))
        addresses = [address for address in dict.fromkeys(found) if re.fullmatch(_ADDRESS, address)]
        return cls(
            about, field("ice-ufrag:"), field("ice-pwd:"), fingerprint, tuple(addresses[:_MOST_ADDRESSES])
        )

    @classmethod
    def read(cls, text: str) -> "Handshake":
        """Raises `BadLink`."""
        data = unpacked(text)
        fingerprint, words = data[:_FINGERPRINT], data[_FINGERPRINT:].decode(errors="replace")
        if words.partition(" ")[0] != PROTOCOL:
            raise BadLink("link-release")
        if not (found := _WRITTEN.fullmatch(words)):
            raise BadLink("link-cut")
        return cls(found[2], found[3], found[4], fingerprint, tuple(found[5].split()))

    def __str__(self) -> str:
        return packed(
            self.fingerprint
            + " ".join([PROTOCOL, self.about, self.user, self.password, *self.addresses]).encode()
        )

    def description(self, kind: Literal["offer", "answer"]) -> str:
        """The answerer is made the passive side, which waits for as long as people take to scan."""
        places = (address.partition("@") for address in self.addresses)
        lines = [
            "v=0",
            "o=- 1 1 IN IP4 0.0.0.0",
            "s=-",
            "t=0 0",
            "a=group:BUNDLE 0",
            "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
            "c=IN IP4 0.0.0.0",
            "a=mid:0",
            f"a=ice-ufrag:{self.user}",
            f"a=ice-pwd:{self.password}",
            f"a=fingerprint:sha-256 {self.fingerprint.hex(':').upper()}",
            f"a=setup:{'active' if kind == 'offer' else 'passive'}",
            "a=sctp-port:5000",
            *(
                f"a=candidate:{n} 1 udp {2_122_000_000 - n} {host} {port} typ host"
                for n, (host, _, port) in enumerate(places)
            ),
        ]
        return "".join(f"{line}\r\n" for line in lines)
