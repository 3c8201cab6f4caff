"""What ops ask of an import. A worker does the long part."""

from datetime import timedelta
from uuid import uuid4

from django.core.files.storage import default_storage
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from qc.accounts.models import Project, User
from qc.api import ConflictError
from qc.celery import nudge
from qc.exchange.exports.marks import marks_in
from qc.exchange.formats.errors import PinFileError
from qc.exchange.imports.parsed import forget_parsed
from qc.exchange.models import Import, Purpose, Stage
from qc.exchange.uploads import suffix_of
from qc.jobs.claims import UNFINISHED, WorkState
from qc.jobs.submitting import lock_land

PREVIEW_KEPT = timedelta(days=7)


def begin(project: Project, user: User, upload: "UploadedFile[bytes]") -> Import:
    discard(project.imports.filter(created_at__lt=timezone.now() - PREVIEW_KEPT))
    file = default_storage.save(f"imports/{project.pk}/{uuid4().hex}{suffix_of(str(upload.name))}", upload)
    imported = Import(project=project, created_by=user, name=str(upload.name), file=file)
    try:
        imported.purpose = Purpose.CORRECTIONS if marks_in(imported.path) else Purpose.DRAFTS
    except PinFileError:
        default_storage.delete(file)
        raise
    imported.save()
    return imported


def discard(imports: QuerySet[Import]) -> None:
    for imported in imports.filter(stage=Stage.PREVIEW):
        if Import.objects.filter(pk=imported.pk, stage=Stage.PREVIEW).delete()[0]:
            default_storage.delete(imported.file)
            forget_parsed(imported)


def in_preview(imported: Import) -> QuerySet[Import]:
    row = Import.objects.filter(pk=imported.pk, stage=Stage.PREVIEW)
    if not row.exists():
        raise ConflictError("This file has been imported already.")
    return row


def ask_to_store(imported: Import, **choices: object) -> None:
    if not in_preview(imported).filter(row_count__gt=0).update(stage=Stage.READING, **_pending(), **choices):
        raise ConflictError("Preview the file first. Only a preview that found something can be imported.")
    nudge("imports")


@transaction.atomic
def ask_to_undo(imported: Import) -> None:
    lock_land(imported.project_id)
    later = imported.project.imports.filter(stage=Stage.STORED, pk__gt=imported.pk)
    if blocking := later.filter(filings__cell__in=imported.filings.values("cell")).last():
        raise ConflictError(f"{blocking} was imported into the same cells later. Undo that first.")
    row = Import.objects.filter(pk=imported.pk).exclude(stage=Stage.PREVIEW).exclude(state__in=UNFINISHED)
    if not row.update(stage=Stage.UNDONE, **_pending()):
        raise ConflictError("Only an import that has finished can be undone.")
    nudge("imports")


def _pending() -> dict[str, object]:
    return {"state": WorkState.PENDING, "due_at": timezone.now(), "attempts": 0, "error": ""}
