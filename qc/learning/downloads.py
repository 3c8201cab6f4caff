"""Label sets and models as zip files, streamed so that their size does not matter."""

import io
import json
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from django.core.files.storage import default_storage
from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from qc.learning.labels.cells import cells_of
from qc.learning.labels.scenes import Entry, entries_of
from qc.learning.models import LabelSet, Model
from qc.learning.uploads import FORMAT_VERSION, MANIFEST_FILE


def label_set_download(label_set: LabelSet) -> StreamingHttpResponse:
    """Borrowed cells stay out: an admin lent them for training, not for reading."""
    return _download(str(label_set), entries_of(cell for cell in cells_of(label_set) if not cell.borrowed))


def model_download(model: Model) -> StreamingHttpResponse:
    """Unzipped, it is a folder that the commands take as a model."""
    manifest = json.dumps({"version": FORMAT_VERSION, "kind": model.kind, "name": model.name}).encode()
    files: list[Entry] = [(PurePosixPath(name), f"{model.folder}/{name}") for name in model.files]
    return _download(model.name, [(PurePosixPath(MANIFEST_FILE), manifest), *files])


def _download(name: str, entries: Iterable[Entry]) -> StreamingHttpResponse:
    disposition = content_disposition_header(True, f"{slugify(name) or 'roofpin'}.zip")
    return StreamingHttpResponse(
        _zipped(entries), content_type="application/zip", headers={"Content-Disposition": disposition}
    )


class _Outlet(io.BytesIO):
    """Refusing to seek makes `zipfile` write strictly forwards."""

    def seek(self, offset: int, whence: int = 0, /) -> int:
        raise io.UnsupportedOperation

    def drain(self) -> bytes:
        written = self.getvalue()
        self.truncate(super().seek(0))
        return written

    def tell(self) -> int:
        raise io.UnsupportedOperation


def _zipped(entries: Iterable[Entry]) -> Iterator[bytes]:
    outlet = _Outlet()
    with zipfile.ZipFile(outlet, "w") as archive:
        for path, content in entries:
            if isinstance(content, bytes):
                archive.writestr(str(path), content, zipfile.ZIP_DEFLATED)
            else:
                with default_storage.open(content) as stored:
                    archive.writestr(str(path), stored.read())
            yield outlet.drain()
    yield outlet.drain()
