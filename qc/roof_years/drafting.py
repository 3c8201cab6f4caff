"""Drafts one block's years: keep each capture once, judge the kept pixels, and file in one transaction."""

import contextlib
import functools
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import shapely
from django.core.files.storage import default_storage
from django.db import transaction

from inference.geo import Box, Window
from inference.imagery.pixels import Rect, blank, view
from inference.imagery.source import Pixels, Source
from inference.roof_age import results
from inference.roof_age.reading import MARGIN_M
from qc.jobs.claims import WorkState
from qc.jobs.finishing import ClaimLostError, finishing
from qc.jobs.kept import keep
from qc.jobs.models import Block
from qc.roof_years.filing import Roof, file_years, locked_reviews, waiting_roofs
from qc.roof_years.following import run_again
from qc.roof_years.models import KeptCapture

if TYPE_CHECKING:
    from inference.roof_age.models import AgeModel


def draft_years(block: Block, model_dir: Path, model_id: int | None) -> None:
    """It runs again whenever the block's pins change, and then reads only what it has kept."""
    drafts = {}
    if roofs := waiting_roofs(block, model_id):
        if not (captures := list(block.captures.all()) or _fetch(block)):
            block.if_held().update(state=WorkState.MISSING, error="")
            return
        drafts = _judge(roofs, captures, model_dir)
    with transaction.atomic():
        reviews = locked_reviews(block)
        with finishing(block):
            more_waiting = file_years(block, reviews, drafts, model_id)
            block.pin_count = block.years.filter(pin__deleted=False).count()
        if more_waiting:
            run_again(Block.objects.filter(pk=block.pk))


def _fetch(block: Block) -> list[KeptCapture]:
    """Keeps all of the captures or none, and for good: no later attempt fetches them again."""
    assert block.job.years_source is not None
    box = Box(*block.land.bounds).grown(MARGIN_M)
    window, kept = Window.covering(box, block.imagery_zoom), []
    parts = _parts(block)
    with contextlib.ExitStack() as undo:
        for capture in block.job.years_source.captures(box):
            pixels = _read(capture.source, window, parts)
            if pixels.valid.any():
                name = keep(block, window, pixels, f"-{capture.year}")
                undo.callback(default_storage.delete, name)
                kept.append(KeptCapture(block=block, year=capture.year, taken=capture.taken, imagery=name))
        with transaction.atomic():
            if not block.if_held().update(error=""):
                raise ClaimLostError
            KeptCapture.objects.bulk_create(kept)
            if kept:
                # Imported sites have no imagery but this.
                Block.objects.filter(followers=block, imagery="").update(imagery=kept[-1].imagery)
            undo.pop_all()
    return kept


def _parts(block: Block) -> list[Window]:
    margins = [Box(*part.bounds).grown(MARGIN_M).polygon for part in shapely.get_parts(block.land)]
    joined = shapely.get_parts(shapely.union_all(margins))
    return [Window.covering(Box(*part.bounds), block.imagery_zoom) for part in joined]


def _read(source: Source, window: Window, parts: list[Window]) -> Pixels:
    """Scattered sites do not pay for the land between them."""
    if len(parts) == 1:
        return source.read(window)
    whole = window.grown(1)
    canvas = blank(whole.width_px, whole.height_px)
    for part in parts:
        place, read = view(canvas, Rect.of(whole), Rect.of(part)), source.read(part)
        place.rgb[:], place.valid[:] = read.rgb, read.valid
    return view(canvas, Rect.of(whole), Rect.of(window))


def _judge(roofs: list[Roof], captures: list[KeptCapture], model_dir: Path) -> dict[Roof, results.RoofYear]:
    from inference.roof_age.drafting import draft_roof_years  # It brings torch, which few workers need.

    lon, lat = np.array([roof[1:] for roof in roofs]).T
    drafts = draft_roof_years(_model(model_dir), [capture.open() for capture in captures], lon, lat)
    return dict(zip(roofs, drafts, strict=True))


@functools.lru_cache(maxsize=2)
def _model(model_dir: Path) -> "AgeModel":
    from inference.roof_age.models import load_age_model

    return load_age_model(model_dir)
