"""Files in Django's storage, for libraries that want a path. A stored file never changes."""

import shutil
import tempfile
from pathlib import Path

from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage


def store(name: str, path: Path) -> str:
    """Copies a file into storage and returns the name that it got there."""
    with path.open("rb") as content:
        return default_storage.save(name, File(content))


def local_path(name: str) -> Path:
    """The stored file itself, or from a bucket a copy that is fetched once and may be deleted at will."""
    if not settings.S3_BUCKET:
        return Path(default_storage.path(name))
    copy: Path = settings.DATA_DIR / "copies" / name
    if not copy.exists():
        copy.parent.mkdir(parents=True, exist_ok=True)
        with default_storage.open(name) as stored, tempfile.TemporaryDirectory(dir=copy.parent) as folder:
            partial = Path(folder) / "partial"
            with partial.open("wb") as target:
                shutil.copyfileobj(stored, target)
            partial.replace(copy)
    return copy
