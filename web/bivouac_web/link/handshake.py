"""What two phones must tell each other to open a data channel, in few enough bytes for a QR code.

A browser's own description would need a code of version 19 or more. So only its credentials and addresses are
sent, as bytes, and the other side writes a description round them.
A local description is never altered.
"""

import re
from base64 import b64decode, b64encode
from dataclasses import dataclass
from io import BytesIO
from ipaddress import ip_address
from typing import Literal

from ..table.packing import BadLink, packed, unpacked

PROTOCOL = "2"
"""Raise it when phones of two releases could no longer play the same game from the same messages."""
_CANDIDATE = re.compile(
    r"^a=candidate:\S+ 1 udp \d+ ([0-9a-f.:]+|[0-9a-f-]{36}\.local) (\d+) typ host",
    re.MULTILINE | re.IGNORECASE,
)
_FINGERPRINT = 32
# An address begins with its kind. A name is what a browser gives in its place when the camera is shut.
_IPV4, _IPV6, _NAME = range(3)
_MOST_OF_A_KIND = 2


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

        found = list(dict.fromkeys(f"{host}@{port}" for host, port in _CANDIDATE.findall(description)))
        # IPv4 first: it is what phones on one Wi-Fi are surest to share. A browser lists its best first.
        kinds = ([at for at in found if _kind(at) == kind] for kind in (_IPV4, _NAME, _IPV6))
        addresses = tuple(at for alike in kinds for at in alike[:_MOST_OF_A_KIND])
        fingerprint = bytes.fromhex(field("fingerprint:sha-256 ").replace(":", ""))
        return cls(about, field("ice-ufrag:"), field("ice-pwd:"), fingerprint, addresses)

    @classmethod
    def read(cls, text: str) -> "Handshake":
        """Raises `BadLink`."""
        data = unpacked(text)
        protocol, _, rest = data[_FINGERPRINT:].partition(b" ")
        if protocol != PROTOCOL.encode():
            raise BadLink("link-release")
        about, _, rest = rest.partition(b" ")
        stream = BytesIO(rest)
        try:
            user, password = _read_credential(stream), _read_credential(stream)
            addresses = tuple(_read_address(kind[0], stream) for kind in iter(lambda: stream.read(1), b""))
            if len(addresses) > 3 * _MOST_OF_A_KIND:
                raise ValueError
            return cls(about.decode(), user, password, data[:_FINGERPRINT], addresses)
        except ValueError:
            raise BadLink("link-cut") from None

    def __str__(self) -> str:
        credentials = map(_credential_bytes, (self.user, self.password))
        heading = f"{PROTOCOL} {self.about} ".encode()
        return packed(
            b"".join([self.fingerprint, heading, *credentials, *map(_address_bytes, self.addresses)])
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


def _take(stream: BytesIO, count: int) -> bytes:
    """The next bytes. Raises `ValueError` if there are too few."""
    if len(taken := stream.read(count)) < count:
        raise ValueError
    return taken


def _credential_bytes(text: str) -> bytes:
    """Its length less one, then six bits a sign: ICE allows only the signs of base 64, and up to 256."""
    return bytes([len(text) - 1]) + b64decode(text + "A" * (-len(text) % 4))


def _read_credential(stream: BytesIO) -> str:
    length = _take(stream, 1)[0] + 1
    return b64encode(_take(stream, (length + 3) // 4 * 3)).decode()[:length]


def _kind(address: str) -> int:
    return _NAME if ".local" in address else _IPV6 if ":" in address else _IPV4


def _address_bytes(address: str) -> bytes:
    (host, _, port), kind = address.partition("@"), _kind(address)
    place = bytes.fromhex(host[:36].replace("-", "")) if kind == _NAME else ip_address(host).packed
    return bytes([kind]) + place + int(port).to_bytes(2)


def _read_address(kind: int, stream: BytesIO) -> str:
    place = _take(stream, 4 if kind == _IPV4 else 16)
    name = re.sub(r"(.{8})(.{4})(.{4})(.{4})(.{12})", r"\1-\2-\3-\4-\5.local", place.hex())
    return f"{name if kind == _NAME else ip_address(place)}@{int.from_bytes(_take(stream, 2))}"
