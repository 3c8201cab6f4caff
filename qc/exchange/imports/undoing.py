"""Takes an import back, except in cells where people have since worked with its pins."""

import json
from collections import defaultdict
from uuid import UUID

from django.db import transaction

from qc.approval.models import Verdict
from qc.bulk import update_rows
from qc.exchange.formats.records import batches
from qc.exchange.imports.ground import is_held
from qc.exchange.imports.reviews import IMPORT, UNDO, logged
from qc.exchange.imports.rows import require_claim
from qc.exchange.models import Filing, Import
from qc.review.edits import Change, apply_edits
from qc.review.leases import RELEASE
from qc.review.models import Edit, Pin, Review, ReviewKind
from qc.roof_years.following import pins_changed
from qc.roof_years.permits import remove_permits
from qc.roof_years.sites import close_sites

CELLS_AT_ONCE = 50


def undo(imported: Import) -> None:
    """The filings that remain afterwards are those of the cells that it left alone."""
    imported.waiting.all().delete()
    remove_permits(imported.project, imported.pk)
    for cell_ids in batches(sorted(set(imported.filings.values_list("cell", flat=True))), CELLS_AT_ONCE):
        with transaction.atomic():
            require_claim(imported)
            _undo_cells(imported, cell_ids)
    if imported.job:
        close_sites(imported.job)


def _undo_cells(imported: Import, cell_ids: list[int]) -> None:
    reviews, filings = defaultdict(list), defaultdict(list)
    for review in Review.objects.select_for_update().filter(cell__in=cell_ids).order_by("pk"):
        reviews[review.cell_id].append(review)
    for filing in imported.filings.filter(cell__in=cell_ids).order_by("-pk"):
        filings[filing.cell_id].append(filing)
    undone = []
    for cell_id, newest_first in filings.items():
        if _is_built_on(newest_first, reviews[cell_id]):
            continue
        of_pins = next((review for review in reviews[cell_id] if review.kind == ReviewKind.PINS), None)
        for filing in newest_first:
            _take_back(filing, of_pins)
        undone += newest_first
    Pin.objects.filter(pk__in=[pin_id for filing in undone for pin_id in filing.pins]).only("pk").delete()
    Pin.objects.bulk_create(
        Pin(
            id=pin_id,
            cell_id=filing.cell_id,
            lon=lon,
            lat=lat,
            origin_lon=lon,
            origin_lat=lat,
            confidence=sure,
        )
        for filing in undone
        for pin_id, lon, lat, sure in filing.displaced
    )
    Filing.objects.filter(pk__in=[filing.pk for filing in undone]).delete()
    pins_changed(cell_ids)


def _is_built_on(filings: list[Filing], reviews: list[Review]) -> bool:
    placing = [
        filing for filing in filings if filing.pins or filing.displaced or filing.inverse or filing.review
    ]
    if not placing or not any(review.touched for review in reviews):
        return False
    # Corrections are edits themselves, made up to the last of their filings.
    since = (placing[0] if placing[0].inverse else placing[-1]).at
    if any(is_held(review) or (review.approved_at and review.approved_at > since) for review in reviews):
        return True
    edits = Edit.objects.filter(review__in=reviews, at__gt=since)
    return edits.exclude(action__in=(RELEASE, IMPORT, UNDO)).exists()


def _take_back(filing: Filing, review: Review | None) -> None:
    earlier = [
        (name, None if attributes is None else json.dumps(attributes), pin_id)
        for pin_id, (name, attributes) in filing.renamed.items()
    ]
    update_rows(Pin, ["name", "attributes"], earlier)
    if review is None:
        return
    if filing.inverse:
        changes = [Change(action, UUID(pin_id), after) for action, pin_id, after in reversed(filing.inverse)]
        apply_edits(review, filing.imported.created_by, changes)
    before = dict(filing.review)
    if review.touched:
        if filing.pins or filing.displaced:
            logged(review, filing.imported, UNDO).save()
        if review.turns.exists():
            before.pop("touched", None)
        # What ops have decided about the cell since then stands.
        if Verdict.objects.filter(review=review, at__gt=filing.at).exists():
            before = {name: before[name] for name in before.keys() & {"empty", "rank", "touched"}}
    if "state" in before:
        before["lease_until"] = None
    if before:
        Review.objects.filter(pk=review.pk).update(**before)
