import numpy as np

from inference.geo import Tile, area_km2
from inference.imagery.source import Pixels
from inference.rooftops.detections import Detections
from qc.accounts.models import Membership, User
from qc.jobs.kept import keep
from qc.jobs.models import Area, Block, Job
from qc.review.filing import file_drafts

# Four cells.
TILE = Tile.at(36.8, -1.3, 17)


def member(project, name, role):
    user = User.objects.create_user(name, password="password")
    Membership.objects.create(project=project, user=user, role=role)
    return user


def spot(east, south, tile=TILE):
    """Lon and lat at these fractions of the tile, from its north-west corner."""
    return tuple(round(float(value), 7) for value in tile.window(tile.z).to_lonlat(256 * east, 256 * south))


def drafts(pins=(), hints=()):
    """Each pin and hint is (lon, lat) or (lon, lat, confidence)."""
    rows = [(*pin, 0.95)[:3] for pin in pins] + [(*hint, 0.2)[:3] for hint in hints]
    return Detections(*np.array(rows, float).reshape(-1, 3).T, np.arange(len(rows)) >= len(pins))


def drafted(project, pins=(), hints=(), *, tile=TILE, area=None, source=None, imagery=None):
    """A finished block with its cells open for review. It keeps `imagery`, a Source, or else plain ground."""
    land = tile.box.polygon
    area = area or Area.objects.create(project=project, name="Village", land=land)
    job = Job.objects.create(project=project, name=area.name, source=source)
    job.areas.add(area)
    block = Block.objects.create(
        **tile._asdict(),
        **{"project": project, "job": job, "area": area, "land": land, "land_km2": area_km2(land)},
        state="done",
        imagery_zoom=19,
    )
    window = tile.window(19).grown(128)
    shape = (window.height_px, window.width_px)
    plain = Pixels(np.full((*shape, 3), (120, 130, 90), np.uint8), np.ones(shape, bool))
    block.imagery = keep(block, window, imagery.read(window) if imagery else plain)
    block.pin_count = file_drafts(block, drafts(pins, hints), None)
    block.save()
    return block
