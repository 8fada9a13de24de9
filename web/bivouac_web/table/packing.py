"""Data as the text of a link: short, safe from messaging apps, and never taken for whole if it was cut."""

import base64
import binascii
import zlib

from bivouac_engine import Refusal

VERSION = "1"
_END = "z"
"""Apps drop a link's last sign if it looks like punctuation."""
_LARGEST = 40_000
# What a link is likely to hold. Links depend on it, so it can change only with the version.
_EXPECTED = (
    b'{"words":{"0,0":"-1,"hints":true,"afar":true,"away":["scout"]["party"],"names":["","id":"","started":1'
)


class BadLink(Refusal):
    """A link or a scanned code is cut, damaged, or from a later release."""


def packed(data: bytes) -> str:
    deflater = zlib.compressobj(9, wbits=-15, zdict=_EXPECTED)
    body = zlib.crc32(data).to_bytes(4) + deflater.compress(data) + deflater.flush()
    return f"{VERSION}{base64.urlsafe_b64encode(body).decode().rstrip('=')}{_END}"


def unpacked(text: str) -> bytes:
    """The data in a link's text. Raises `BadLink`."""
    if text[:1] in tuple("23456789"):
        raise BadLink("link-newer")
    inflater = zlib.decompressobj(wbits=-15, zdict=_EXPECTED)
    try:
        # Whatever follows the data is ignored, but one sign left over would not make a byte.
        signs = text[1:_LARGEST]
        body = base64.urlsafe_b64decode(f"{signs[:-1] if len(signs) % 4 == 1 else signs}==")
        data = inflater.decompress(body[4:], _LARGEST)
    except (binascii.Error, ValueError, zlib.error):
        raise BadLink("link-cut") from None
    if not inflater.eof or zlib.crc32(data).to_bytes(4) != body[:4]:
        raise BadLink("link-cut")
    return data
