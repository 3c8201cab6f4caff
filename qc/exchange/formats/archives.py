"""Unpacks zip and gzip files into a scratch folder, within limits."""

import gzip
import zipfile
import zlib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from qc.exchange.formats.errors import PinFileError

MAX_UNPACKED_GB = 4
# Pin files shrink 5 to 40 times. Small files may shrink more, and do no harm.
MAX_RATIO = 200
HARMLESS_BYTES = 32 << 20
MAX_MEMBERS = 10_000


@contextmanager
def refusing_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError, NotImplementedError) as error:
        raise PinFileError(f"The file is damaged, or is not a {path.suffix} file ({error}).") from None


def checked_members(archive: zipfile.ZipFile, path: Path) -> list[zipfile.ZipInfo]:
    """`zipfile` never yields more than a member's stated size, so the stated sizes can be trusted."""
    members = archive.infolist()
    if len(members) > MAX_MEMBERS:
        raise PinFileError(f"The archive holds more than {MAX_MEMBERS:,} files.")
    _check_size(sum(member.file_size for member in members), path)
    if any(member.flag_bits & 1 for member in members):
        raise PinFileError("The archive needs a password. Save it without one.")
    return members


def unzip(path: Path, folder: Path, suffixes: Collection[str]) -> list[Path]:
    """The members with these suffixes, in the archive's order, less the hidden copies that macOS adds."""
    with zipfile.ZipFile(path) as archive:
        try:
            return [
                Path(archive.extract(member, folder))
                for member in checked_members(archive, path)
                if Path(member.filename).suffix.lower() in suffixes
                and not Path(member.filename).name.startswith(".")
                and not member.is_dir()
            ]
        except (OSError, ValueError) as error:
            raise PinFileError(
                f"The archive cannot be unpacked: {getattr(error, 'strerror', error)}."
            ) from None


def gunzip(path: Path, folder: Path) -> Path:
    unpacked = folder / (path.stem if Path(path.stem).suffix else f"{path.stem}.csv")
    with gzip.open(path) as packed, unpacked.open("wb") as file:
        while chunk := packed.read(1 << 20):
            file.write(chunk)
            _check_size(file.tell(), path)
    return unpacked


def _check_size(unpacked_bytes: int, path: Path) -> None:
    if unpacked_bytes > MAX_UNPACKED_GB << 30:
        raise PinFileError(f"The archive unpacks to more than the limit of {MAX_UNPACKED_GB} GB.")
    if unpacked_bytes > max(HARMLESS_BYTES, MAX_RATIO * path.stat().st_size):
        raise PinFileError(f"The archive unpacks to more than the limit of {MAX_RATIO} times its size.")
