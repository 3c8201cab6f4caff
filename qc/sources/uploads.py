"""Takes in large files piece by piece, so that a broken link costs one piece."""

import os
import shutil
from collections.abc import Sequence
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from inference.errors import RoofpinError
from inference.imagery import geotiff, mbtiles
from qc.accounts.models import Project
from qc.api import ConflictError
from qc.sources.files import store_files
from qc.sources.models import Source, Upload

MAX_PIECE_BYTES = 8 << 20
KEPT_FOR = timedelta(days=7)
SPARE_BYTES = 1 << 30  # left for the database and running jobs


class UploadError(RoofpinError):
    pass


def begin(project: Project, name: str, size: int, stamp: str) -> Upload:
    """A new upload, or the unfinished one of the same file."""
    if not name.lower().endswith((*geotiff.SUFFIXES, mbtiles.SUFFIX)):
        raise UploadError(f"{name} is neither a GeoTIFF (.tif, .tiff) nor MBTiles (.mbtiles).")
    if size > settings.MAX_UPLOAD_GB * 1e9:
        raise UploadError(f"{name} is over the limit of {settings.MAX_UPLOAD_GB:g} GB a file.")
    _drop(list(Upload.objects.filter(created_at__lt=timezone.now() - KEPT_FOR)))
    same = {"project": project, "name": name, "size": size, "stamp": stamp}
    # Without a stamp, two files of one name and size cannot be told apart.
    upload = (Upload.objects.filter(**same).first() if stamp else None) or Upload(**same)
    if shutil.disk_usage(settings.DATA_DIR).free < size - upload.received + SPARE_BYTES:
        raise UploadError(f"The server's disk has no room for {name}.")
    upload.save()
    return upload


def write(upload: Upload, offset: int, piece: bytes) -> None:
    """A piece that is sent twice lands in the same place."""
    if offset > upload.received:
        raise ConflictError(f"Only {upload.received} bytes have arrived, so the next piece starts there.")
    if offset + len(piece) > upload.size:
        raise UploadError(f"That is more than the {upload.size} bytes announced for {upload}.")
    try:
        upload.path.parent.mkdir(exist_ok=True)
        with os.fdopen(os.open(upload.path, os.O_WRONLY | os.O_CREAT, 0o600), "wb") as file:
            file.seek(offset)
            file.write(piece)
    except OSError as error:
        raise UploadError(f"The server could not store {upload}: {error.strerror}.") from None


def add_uploads(source: Source, upload_ids: Sequence[int]) -> Source:
    uploads = list(Upload.objects.filter(project=source.project, pk__in=upload_ids).order_by("name"))
    if len({upload.name for upload in uploads}) != len(set(upload_ids)):
        raise UploadError("Some of these uploads do not exist, or share a name.")
    for upload in uploads:
        if upload.received != upload.size:
            raise ConflictError(
                f"Only {upload.received} of the {upload.size} bytes of {upload} have arrived."
            )
    # After a refusal the uploads stay, so one bad file does not cost the others' hours of sending.
    store_files(source, {upload.name: upload.path for upload in uploads}, move=True)
    _drop(uploads)
    return source


def _drop(uploads: Sequence[Upload]) -> None:
    for upload in uploads:
        upload.path.unlink(missing_ok=True)
        upload.delete()
