"""Opens scenes of any kind, and holds land out of them."""

import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import shapely

from inference.geo import Box
from inference.rooftops.picture_scenes import read_picture_scene
from inference.rooftops.scenes import BadSceneError, Scene, read_mapped_scene
from inference.rooftops.tiling import boxes_over

VALIDATION_SHARE = 0.15
# Areas are tiles of the first of these zooms (600 to 40 m across) at which enough of them hold roofs.
AREA_ZOOMS = range(16, 21)
ENOUGH_AREAS = 12


def read_scenes(folders: Sequence[Path]) -> list[Scene]:
    """Scenes of the same name are told apart by their parent folders' names."""
    scenes = [read_scene(folder) for folder in folders]
    names = [scene.name for scene in scenes]
    return [
        replace(scene, name=f"{folder.resolve().parent.name}/{scene.name}")
        if names.count(scene.name) > 1
        else scene
        for scene, folder in zip(scenes, folders, strict=True)
    ]


def read_scene(folder: Path) -> Scene:
    if (folder / "imagery").is_dir():
        return read_mapped_scene(folder)
    if (folder / "images").is_dir():
        return read_picture_scene(folder)
    raise BadSceneError(f"{folder} is not a scene: it has neither imagery/ nor images/ in it.")


def hold_out(scenes: Sequence[Scene], seed: int) -> tuple[list[Scene], list[Scene]]:
    """Training and validation scenes. Validation takes whole areas from each scene that can spare one."""
    training, validation = [], []
    for scene in scenes:
        areas = _areas_with_roofs(scene)
        random.Random(seed).shuffle(areas)
        held = shapely.union_all([area.polygon for area in areas[: round(len(areas) * VALIDATION_SHARE)]])
        training.append(scene.without(held))
        if not held.is_empty:
            validation.append(scene.within(held))
    if not validation:
        raise BadSceneError("The roofs lie too close together to hold an area out. Give validation scenes.")
    return training, validation


def _areas_with_roofs(scene: Scene) -> list[Box]:
    centres = shapely.centroid(scene.buildings)
    lon, lat = shapely.get_coordinates(centres[shapely.intersects(scene.land, centres)]).T
    for z in AREA_ZOOMS:
        areas = [box for box in boxes_over(scene.land, z) if box.holds(lon, lat).any()]
        if len(areas) >= ENOUGH_AREAS:
            break
    return areas
