import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

from qc.exchange.formats.errors import PinFileError

CHUNK = 1 << 20
MAX_VALUE_MB = 32
# \x1e separates the records of a GeoJSON text sequence.
TOKEN = re.compile(r"[^\s\x1e]")
decode = json.JSONDecoder(strict=False).raw_decode


class JsonStream:
    """Steps through the outer arrays and objects of a file, leaving each inner value to `json`."""

    def __init__(self, file: TextIO) -> None:
        self.file = file
        self.text = ""
        self.at = 0
        self.lines_passed = 0

    def peek(self) -> str:
        """The next character that is not white space, or nothing at the end."""
        while not (token := TOKEN.search(self.text, self.at)):
            self.at = len(self.text)
            if not self._read_more():
                return ""
        self.at = token.start()
        return token[0]

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = decode(self.text, self.at)
            except json.JSONDecodeError as error:
                fault = self._fault(error.msg, error.pos)
                if len(self.text) - self.at > MAX_VALUE_MB << 20:
                    raise PinFileError(f"{fault} One feature may take {MAX_VALUE_MB} MB at most.") from None
                if not self._read_more():
                    raise fault from None
            except (RecursionError, ValueError):
                raise self._fault("nested too deeply, or a number is too long", self.at) from None
            else:
                # A number that ends near the end of the text may go on in the next chunk.
                if end < len(self.text) - 2 or not self._read_more():
                    self.at = end
                    return value

    def entries(self, opening: str, closing: str) -> Iterator[None]:
        """Stops before each entry of an array or object, for the caller to read it."""
        self._take(opening)
        while self.peek() != closing:
            yield
            if self.peek() != closing:
                self._take(",")
        self._take(closing)

    def key(self) -> str:
        key = self.value()
        self._take(":")
        return str(key)

    def _take(self, wanted: str) -> None:
        if (found := self.peek()) != wanted:
            raise self._fault(f"expected {wanted!r}" if found else "the file ends too soon", self.at)
        self.at += 1

    def _read_more(self) -> bool:
        more = self.file.read(max(CHUNK, len(self.text) - self.at))
        if more:
            self.lines_passed += self.text.count("\n", 0, self.at)
            self.text, self.at = self.text[self.at :] + more, 0
        return bool(more)

    def _fault(self, cause: str, at: int) -> PinFileError:
        line = self.lines_passed + self.text.count("\n", 0, at) + 1
        return PinFileError(f"The file is not valid JSON at line {line}: {cause}.")
