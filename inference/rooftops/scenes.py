"""Imagery with the roofs that are known to be on it."""

import json
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

import numpy as np
import shapely
from numpy.typing import NDArray

from inference.errors import RoofpinError
from inference.geo import Box, local_metres
from inference.imagery.opening import open_imagery
from inference.imagery.source import Source

Geometries = NDArray[np.object_]


class BadSceneError(RoofpinError):
    pass


def no_geometries() -> Geometries:
    return np.empty(0, object)


@dataclass(frozen=True)
class Scene:
    """All geometry is in lon/lat. The buildings, points or outlines, are complete only within the land."""

    name: str
    region: str
    source: Source
    land: shapely.Geometry = field(default_factory=shapely.Polygon)
    buildings: Geometries = field(default_factory=no_geometries)
    # Points that were taken for roofs and are not.
    negatives: Geometries = field(default_factory=no_geometries)
    # True of outlines traced from a mask, where houses that share a wall are one shape.
    joins_neighbours: bool = False

    @property
    def lat(self) -> float:
        return Box(*shapely.bounds(self.land)).centre_lat

    @property
    def roof_count(self) -> int:
        return int(shapely.intersects(self.land, shapely.centroid(self.buildings)).sum())

    def within(self, land: shapely.Geometry) -> Self:
        return replace(self, land=shapely.intersection(self.land, land))

    def without(self, land: shapely.Geometry) -> Self:
        return replace(self, land=shapely.difference(self.land, land))

    def in_metres(self, geometries: Geometries) -> Geometries:
        return np.asarray(shapely.transform(geometries, lambda p: local_metres(p[:, 0], p[:, 1], self.lat)))


def read_mapped_scene(folder: Path) -> Scene:
    source = open_imagery(folder / "imagery")
    land = shapely.intersection(read_land(folder), source.footprint)
    if land.area == 0:
        raise BadSceneError(f"The labelled area of {folder} does not overlap its imagery.")
    buildings = _read_geometries(folder / "buildings.geojson")
    if (shapely.get_dimensions(buildings) == 1).any():
        raise BadSceneError(
            f"{folder / 'buildings.geojson'} holds lines. A building is a point or a polygon."
        )
    negatives = folder / "negatives.geojson"
    wrong = shapely.centroid(_read_geometries(negatives)) if negatives.exists() else no_geometries()
    return Scene(*name_and_region(folder), source, land, buildings, wrong)


def read_land(folder: Path) -> shapely.Geometry:
    return shapely.union_all(_read_geometries(folder / "labelled_area.geojson"))


def name_and_region(folder: Path) -> tuple[str, str]:
    name, facts = folder.resolve().name, read_facts(folder)
    return name, str(facts.get("region") or facts.get("country") or name)


def read_facts(folder: Path) -> dict[str, Any]:
    path = folder / "source.json"
    return _read_object(path) if path.exists() else {}


def _read_object(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(path.read_bytes()))
    except FileNotFoundError:
        raise BadSceneError(f"{path.parent} is not a whole scene: it has no {path.name}.") from None
    except (RecursionError, TypeError, ValueError) as error:
        raise BadSceneError(f"{path} is not a JSON object: {error}") from error


def _read_geometries(path: Path) -> Geometries:
    document = _read_object(path)
    try:
        shapes = [feature.get("geometry", feature) for feature in document.get("features", [document])]
        geometries = np.array([shapely.from_geojson(json.dumps(shape)) for shape in shapes if shape], object)
    except (AttributeError, TypeError, shapely.errors.GEOSException) as error:
        raise BadSceneError(f"{path} is not GeoJSON: {error}") from error
    if (np.abs(shapely.get_coordinates(geometries)) > (180, 90)).any():
        raise BadSceneError(f"{path} must be in degrees, longitude first (EPSG:4326).")
    valid = shapely.make_valid(shapely.force_2d(geometries), method="structure", keep_collapsed=False)
    valid = valid[~shapely.is_empty(valid)]
    are_pins = shapely.get_dimensions(valid) == 0
    return np.concatenate([valid[~are_pins], shapely.get_parts(valid[are_pins])])
