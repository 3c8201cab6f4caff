import logging
from pathlib import Path

from django.db import transaction
from django.utils import timezone

from inference.errors import ImageryUnavailableError, RoofpinError
from inference.geo import Tile
from qc.celery import app
from qc.exchange.formats.records import batches
from qc.exchange.imports.correcting import apply_corrections
from qc.exchange.imports.filing import file_tile
from qc.exchange.imports.rows import require_claim, set_waiting
from qc.exchange.imports.tiles import ZOOM, drafted_tiles
from qc.exchange.imports.undoing import undo
from qc.exchange.models import Import, Purpose, Stage, Waiting
from qc.jobs.claims import WorkState
from qc.jobs.finishing import ClaimLostError
from qc.jobs.submitting import lock_land
from qc.roof_years.models import Permit
from qc.roof_years.permits import add_permits
from qc.roof_years.sites import open_sites

log = logging.getLogger(__name__)


@app.task(name="run_imports")
def run_imports() -> None:
    while imported := Import.claim_first(Import.objects.exclude(stage=Stage.PREVIEW).order_by("pk")):
        _run(imported)
    due = Waiting.objects.filter(retry_at__lte=timezone.now()).select_related("imported").defer("rows")
    for chunk in due:
        file_tile(chunk.imported, Tile(ZOOM, chunk.x, chunk.y))


def _run(imported: Import) -> None:
    try:
        with imported.renewing():
            (undo if imported.stage == Stage.UNDONE else _store)(imported)
    except ClaimLostError:
        return
    except RoofpinError as error:
        imported.fail(str(error), may_pass=isinstance(error, ImageryUnavailableError))
    except Exception as error:  # One bad import must hold up no other.
        log.exception("The import of %s failed", imported)
        imported.fail(f"{type(error).__name__}: {error}", may_pass=True)
    else:
        imported.if_held().update(state=WorkState.DONE, error="")


def _store(imported: Import) -> None:
    """Each part is harmless when run twice, so another worker can go on from where one died."""
    if imported.stage == Stage.READING:
        if imported.purpose != Purpose.CORRECTIONS:
            set_waiting(imported)
        _mark_stored(imported)
    if imported.purpose == Purpose.CORRECTIONS:
        apply_corrections(imported)
    elif imported.purpose == Purpose.PERMITS:
        _add_permits(imported)
    else:
        waiting = {Tile(ZOOM, x, y) for x, y in imported.waiting.values_list("x", "y")}
        for tile in sorted(drafted_tiles(imported.project)):
            if tile in waiting or (imported.complete and imported.complete.intersects(tile.box.polygon)):
                file_tile(imported, tile)


@transaction.atomic
def _mark_stored(imported: Import) -> None:
    lock_land(imported.project_id)
    require_claim(imported)
    if imported.purpose == Purpose.SITES:
        if imported.source is None:
            raise RoofpinError("The imagery for these sites has been removed.")
        lon, lat = zip(*(row[:2] for chunk in imported.waiting.all() for row in chunk.rows), strict=True)
        name = Path(imported.name).stem
        imported.job = open_sites(imported.project, imported.created_by, imported.source, name, lon, lat)
    imported.stage = Stage.STORED
    imported.save(update_fields=["stage", "job"])


def _add_permits(imported: Import) -> None:
    for ids in batches(list(imported.waiting.values_list("pk", flat=True)), 20):
        with transaction.atomic():
            require_claim(imported)
            chunks = imported.waiting.filter(pk__in=ids)
            rows = (row for chunk in chunks for row in chunk.rows)
            permits = (Permit(lon=lon, lat=lat, **fields) for lon, lat, _, fields in rows)
            add_permits(imported.project, imported.pk, permits)
            chunks.delete()
