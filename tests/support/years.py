"""A drawn street with three captures, and roof years on it that say what a test needs them to."""

import functools
import tempfile
from itertools import pairwise
from pathlib import Path
from unittest import mock

import cv2
import numpy as np

from inference.imagery.kept import write_geotiff
from inference.imagery.source import Pixels
from inference.roof_age.results import Dated, Frame, Gap, RoofYear
from qc.drafting.tasks import draft_blocks
from qc.jobs.planning import Place
from qc.jobs.submitting import Order, submit
from qc.review.models import Pin
from qc.roof_years.answers import answer_of
from qc.roof_years.sites import open_sites
from qc.sources.files import add_files
from tests.support.factories import TILE, drafted, spot

YEARS = (2016, 2018, 2020)
# All in the north-west cell, 30 m apart. The first is reroofed by 2018 and the second by 2020.
HOUSES = [spot(east, south) for south in (0.1, 0.2, 0.3) for east in (0.1, 0.2, 0.3, 0.4)]
UNCHANGED = "older_than//2016"
WINDOW = TILE.window(18).grown(128)


@functools.cache
def street_in(year):
    random = np.random.default_rng(year)
    ground = cv2.resize(np.random.default_rng(0).normal(0, 14, (96, 96)), WINDOW[3:], interpolation=2)
    picture = ground[..., None] + (104, 120, 76)
    for index, house in enumerate(HOUSES):
        x, y = (round(px) for px in WINDOW.to_px(*house))
        colour = np.array((225, 228, 232) if index < 2 and year >= YEARS[index + 1] else (128, 84, 66))
        picture[y - 6 : y + 11, x - 9 : x + 14] *= 0.45
        picture[y - 8 : y, x - 11 : x + 11], picture[y : y + 8, x - 11 : x + 11] = colour, colour * 0.82
    picture = cv2.GaussianBlur(picture, (0, 0), 0.6) + random.normal(0, 4, picture.shape)
    return Pixels(picture.clip(0, 255).astype(np.uint8), np.ones(picture.shape[:2], bool))


def dated_source(project, years=YEARS):
    with tempfile.TemporaryDirectory() as folder:
        for year in years:
            Path(folder, str(year)).mkdir()
            write_geotiff(Path(folder, str(year), "street.tif"), WINDOW, street_in(year))
        return add_files(project, "Street", Path(folder), credit="Drawn street")


def pinned(project, pins=(), tile=TILE):
    """A drafted block on a tile of the zoom at which jobs look for blocks."""
    block = drafted(project, pins, tile=tile)
    block.z, block.x, block.y = 16, tile.x // 2, tile.y // 2
    block.save()
    return block


def ask_for_years(project, source, land=TILE.box.polygon):
    return submit(project, None, Order("Years", [Place("Years", land)], None, source))


def draft_as(drafts=None):
    """Runs the waiting blocks with a stand-in for the model, which drafts {place: (key, confidence)}."""

    def judge(roofs, captures, model_dir):
        return {roof: _draft(captures, *(drafts or {}).get(roof[1:], (UNCHANGED, 0.98))) for roof in roofs}

    with mock.patch("qc.roof_years.drafting._judge", judge):
        draft_blocks()


def with_years(project, drafts):
    """Pins at these places, with years open for review. Returns the pins in the same order."""
    pinned(project, list(drafts))
    ask_for_years(project, dated_source(project))
    draft_as(drafts)
    return [Pin.objects.get(cell__project=project, lon=lon, lat=lat) for lon, lat in drafts]


def with_sites(project, ops, places, drafts=None):
    """Imported sites at these places, with years open for review. Returns their job."""
    job = open_sites(project, ops, dated_source(project), "Leads", *np.array(places).T)
    for lon, lat in places:
        [cell] = [cell for cell in project.cells.all() if cell.tile.box.holds(lon, lat)]
        Pin.objects.create(cell=cell, lon=lon, lat=lat, origin="imported", origin_lon=lon, origin_lat=lat)
    draft_as(drafts)
    return job


def _draft(captures, key, confidence):
    answer, dates = answer_of(key), [Dated(capture.year, capture.taken) for capture in captures]
    gaps = tuple(Gap(*ends, confidence if ends == answer[1:3] else 0.01) for ends in pairwise(dates))
    return RoofYear(*answer[:3], confidence, gaps, tuple(map(Frame, dates)), 38.4)
