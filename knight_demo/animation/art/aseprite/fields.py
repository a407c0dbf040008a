"""The numbers and texts that Aseprite's chunks are made of."""

import struct

from ....files import LoadError
from ..limits import DAMAGED


class Fields:
    """Takes little-endian fields from the front of some bytes."""

    def __init__(self, data: memoryview) -> None:
        self.rest = data

    def take(self, form: str) -> tuple[int, ...]:
        values = struct.unpack_from("<" + form, self.rest)
        self.rest = self.rest[struct.calcsize("<" + form) :]
        return values

    def part(self, length: int) -> "Fields":
        if not 0 <= length <= len(self.rest):
            raise LoadError(DAMAGED)
        part, self.rest = self.rest[:length], self.rest[length:]
        return Fields(part)

    def text(self) -> str:
        return str(self.part(*self.take("H")).rest, "utf-8", "replace")
