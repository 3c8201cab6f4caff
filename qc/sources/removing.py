from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.core.files.storage import default_storage
from django.db.models import ProtectedError

from qc.api import ConflictError
from qc.sources.models import Source


def remove(source: Source) -> None:
    try:
        source.delete()
    except ProtectedError:
        raise ConflictError(
            f"Jobs have used {source}, so it stays, for its credit and for retries."
        ) from None
    _delete_folder(source.folder)


@contextmanager
def discarding(source: Source) -> Iterator[None]:
    """Leaves no file in storage of a source that could not be added."""
    try:
        yield
    except BaseException:
        _delete_folder(source.folder)
        raise


def _delete_folder(name: str) -> None:
    with suppress(FileNotFoundError):
        folders, files = default_storage.listdir(name)
        for folder in folders:
            _delete_folder(f"{name}/{folder}")
        for path in (*(f"{name}/{file}" for file in files), name):
            default_storage.delete(path)
