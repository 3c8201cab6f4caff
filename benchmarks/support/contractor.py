"""A contractor who knows the true roofs, and corrects cells through the API."""

import uuid
from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely
from scipy.spatial import KDTree

from benchmarks.support.app import Api
from inference.geo import Floats
from inference.rooftops.scenes import Scene
from inference.rooftops.scoring import Score, Truth

# The API rounds a job's pins to about this.
SAME_PLACE_DEG = 1.5e-6


def score_of(scenes: Sequence[Scene], pins: Floats) -> Score:
    """Pins near a roof's centre are matched first: of two on one roof, a person keeps that one."""
    centres = shapely.get_coordinates(shapely.centroid(np.concatenate([scene.buildings for scene in scenes])))
    pins = pins[np.argsort(KDTree(centres).query(pins)[0], kind="stable")]
    scores = [Truth(scene).score(*pins.T) for scene in scenes]
    return Score(*map(np.concatenate, zip(*scores, strict=True)))


def on(land: shapely.Geometry, points: Floats) -> Floats:
    return np.asarray(points[shapely.intersects_xy(land, *points.T)])


def correct(api: Api, project_id: int, review: Any, land: shapely.Geometry, score: Score) -> None:
    """Deletes the cell's wrong pins, adds its missed roofs and submits it. A pin on its roof stays put."""

    def edit(action: str, pin: str | None = None, **after: float) -> dict[str, object]:
        return {"id": str(uuid.uuid4()), "review": review["id"], "action": action, "pin": pin, "after": after}

    wrong = [
        pin["id"]
        for pin in review["pins"]
        if (np.abs(score.wrong - (pin["lon"], pin["lat"])) < SAME_PLACE_DEG).all(axis=1).any()
    ]
    edits = [edit("delete", pin) for pin in wrong]
    edits += [
        edit("add", str(uuid.uuid4()), lon=lon, lat=lat) for lon, lat in on(land, score.missed).tolist()
    ]
    receipts = api.post(f"/api/projects/{project_id}/edits/", edits=[*edits, edit("submit")])["receipts"]
    if refused := [receipt for receipt in receipts if receipt["outcome"] != "applied"]:
        raise RuntimeError(f"An edit was not applied: {refused[0]}")
