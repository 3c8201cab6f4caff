import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from qc.exchange.formats.errors import AmbiguousFileError, PinFileError

COMMON_ENCODINGS = ("cp1252", "cp1251", "cp1256", "cp874", "gb18030", "mac-roman")


@contextmanager
def open_text(path: Path, encoding: str) -> Iterator[TextIO]:
    """UTF-8, or UTF-16 as its first bytes show, unless a person has named another encoding."""
    with path.open("rb") as raw:
        encoding = encoding or json.detect_encoding(raw.read(4))
    try:
        file = path.open(encoding=encoding, newline="")
    except LookupError:
        raise PinFileError(f"There is no text encoding called {encoding!r}.") from None
    with file:
        try:
            yield file
        except UnicodeError:
            raise AmbiguousFileError(
                f"The file is not {encoding.upper().removesuffix('-SIG')} text. Save it as UTF-8, or say "
                "which encoding it has (cp1252 is Excel's in western Europe and the Americas).",
                "encoding",
                COMMON_ENCODINGS,
            ) from None
