import logging
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import shapely

from qc.exchange.formats.errors import NoPinsError
from qc.exchange.formats.features import simple_parts
from qc.exchange.formats.opening import found_in
from qc.exchange.formats.positions import Skip, check_units, fault, in_degrees, unwrapped
from qc.exchange.formats.records import NO_ANSWERS, Answers, Feature, PinRecord, Position, Skipped, batches

logger = logging.getLogger(__name__)


def log_skipped(skipped: Skipped) -> None:
    logger.warning("Skipped %s: %s.", *skipped)


def read_pins(path: Path, answers: Answers = NO_ANSWERS, skip: Skip = log_skipped) -> Iterator[PinRecord]:
    """Streams a file's pins, and tells `skip` of each row left out. It may raise after some have come."""
    return (record for _, record in located_pins(path, answers, skip))


def located_pins(path: Path, answers: Answers, skip: Skip) -> Iterator[tuple[str, PinRecord]]:
    """Each pin with its place in the file, such as `row 7`."""
    first_skipped = None
    any_pins = False

    def note(skipped: Skipped) -> None:
        nonlocal first_skipped
        first_skipped = first_skipped or skipped
        skip(skipped)

    for batch in found_batches(path, answers):
        for feature, (lon, lat) in _positions(batch, note):
            if reason := fault(lon, lat):
                note(Skipped(feature.where, reason))
            else:
                any_pins = True
                yield feature.where, PinRecord(unwrapped(lon), lat, feature.name, feature.attributes)
    if not any_pins:
        why = f" Skipped {first_skipped.where}: {first_skipped.reason}." if first_skipped else ""
        raise NoPinsError(f"The file holds no pins.{why}")


def found_batches(path: Path, answers: Answers) -> Iterator[list[Feature | Skipped]]:
    checked = False
    for found in batches(found_in(path, answers)):
        batch = [in_degrees(item, answers) if isinstance(item, Feature) else item for item in found]
        if not checked and (features := [item for item in batch if isinstance(item, Feature)]):
            check_units(features, answers)
            checked = True
        yield batch


def polygons_of(outline: shapely.Geometry | None) -> list[shapely.Geometry]:
    """The separate pieces of an outline, mended where it crosses itself."""
    if not np.isfinite(shapely.get_coordinates(outline)).all():
        return []
    mended = shapely.union_all([shapely.make_valid(part) for part in simple_parts(outline)])
    return [part for part in simple_parts(mended) if isinstance(part, shapely.Polygon)]


def _positions(batch: list[Feature | Skipped], skip: Skip) -> Iterator[tuple[Feature, Position]]:
    """An outline's centroid can lie in its yard. Then, and for odd outlines, a point inside is sought."""
    outlines = np.array(
        [feature.outline for feature in batch if isinstance(feature, Feature) and not feature.point], object
    )
    plain = (shapely.get_type_id(outlines) == shapely.GeometryType.POLYGON) & shapely.is_valid(outlines)
    outlines[~plain] = None
    centroids = shapely.centroid(outlines)
    on_roof = shapely.contains(outlines, centroids)
    centres = zip(shapely.get_x(centroids).tolist(), shapely.get_y(centroids).tolist(), on_roof, strict=True)
    for feature in batch:
        if isinstance(feature, Skipped):
            skip(feature)
        elif feature.point:
            yield feature, feature.point
        elif (centre := next(centres))[2]:
            yield feature, centre[:2]
        elif pieces := polygons_of(feature.outline):
            for point in shapely.point_on_surface(pieces):
                yield feature, (point.x, point.y)
        else:
            skip(Skipped(feature.where, "its outline has no area"))
