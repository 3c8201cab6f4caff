"""Approved cells, and models made without training."""

import dataclasses
import functools
import shutil
import tempfile
from pathlib import Path

import numpy as np

from inference.geo import Tile
from inference.imagery.opening import open_imagery
from inference.rooftops.model_folder import DEFAULT_MODEL, ModelInfo
from qc.approval.verdicts import approve
from qc.jobs.models import Area
from qc.learning.models import Loop, Model, TrainingRun
from qc.learning.stored_models import store_folder
from qc.learning.tasks import run_training
from qc.operations.demo.layout import lay_out
from qc.operations.demo.village import PX_PER_M, WINDOW
from qc.review.models import Review
from tests.support.factories import TILE, drafted, spot
from tests.support.village import WHOLE, village_file

VILLAGE_TILE = Tile.at(WHOLE.polygon.centroid.x, WHOLE.centre_lat, 16)


def approve_reviews(reviews, by, opened=True):
    for review in list(reviews):
        Review.objects.filter(pk=review.pk).update(state="submitted", touched=True)
        approve(review, by, opened=opened)


def town(project, number=0, *, side=12, region="", name=None):
    """An area of four cells with a square of `side` by `side` drafts. Each number is another place."""
    tile = TILE._replace(x=TILE.x + 2 * number)
    area = Area.objects.create(
        project=project, name=name or f"Town {number}", region=region, land=tile.box.polygon
    )
    steps = (np.arange(side) + 0.5) / max(side, 1)
    return drafted(
        project, [spot(east, south, tile) for east in steps for south in steps], tile=tile, area=area
    )


def approved_town(project, by, number=0, **options):
    block = town(project, number, **options)
    approve_reviews(block.area.reviews.all(), by)
    return block


@functools.cache
def village_houses():
    houses = lay_out(np.random.default_rng(7)).houses
    return [
        tuple(map(float, WINDOW.to_lonlat(house.x_m * PX_PER_M, house.y_m * PX_PER_M))) for house in houses
    ]


def drafted_village(project):
    """The drawn village, with a draft on every house."""
    return drafted(project, village_houses(), tile=VILLAGE_TILE, imagery=open_imagery(village_file()))


def copied_model(project, name="Copy", *, active=False, **decoding):
    """The shipped rooftop model as one of the project's own, perhaps with other decoding settings."""
    model = Model(project=project, kind="pins", name=name)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(DEFAULT_MODEL, Path(scratch, "model")))
        info = ModelInfo.read(folder)
        dataclasses.replace(info, decoding=dataclasses.replace(info.decoding, **decoding)).write(folder)
        store_folder(model, folder)
    model.save()
    if active:
        Loop.objects.update_or_create(project=project, kind="pins", defaults={"active": model})
    return model


def work(steps=None):
    """Does what the training worker would, and returns the newest run."""
    if steps:
        TrainingRun.objects.update(steps=steps)
    run_training()
    return TrainingRun.objects.first()
