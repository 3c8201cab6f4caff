"""Scores a detector on scenes, and draws its mistakes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from inference.geo import Floats, Window, zoom_for
from inference.imagery.source import Rgb
from inference.rooftops.detector import Detector
from inference.rooftops.scenes import Scene
from inference.rooftops.scoring import Counts, Score, Truth
from inference.rooftops.targets import land_mask
from inference.rooftops.tiling import boxes_over

OVERLAY_M_PER_PX = 0.25
OVERLAY_Z = 16
GREEN, RED, YELLOW = (80, 255, 120), (255, 40, 40), (255, 230, 0)


class Result(NamedTuple):
    scene: Scene
    score: Score


def evaluate(detector: Detector, scenes: Sequence[Scene]) -> list[Result]:
    results = []
    for scene in scenes:
        pins = detector.survey(scene.source, scene.land).pins
        results.append(Result(scene, Truth(scene).score(pins.lon, pins.lat)))
    return results


def mean_f1(results: Sequence[Result]) -> float:
    return float(np.mean([result.score.counts.f1 for result in results]))


def counts_by_region(results: Sequence[Result]) -> dict[str, Counts]:
    regions = sorted({scene.region for scene, _ in results})
    return {
        region: Counts.total(score.counts for scene, score in results if scene.region == region)
        for region in regions
    }


def table(results: Sequence[Result]) -> str:
    """By scene, then by region, then in all."""
    sections = {
        "Scene": {scene.name: score.counts for scene, score in results},
        "Region": counts_by_region(results) | {"All roofs": Counts.total(r.score.counts for r in results)},
    }
    width = max(len(name) for rows in sections.values() for name in rows)
    lines = []
    for title, rows in sections.items():
        lines.append(
            f"{title:<{width}}  Roofs  Wrong  Missed  Precision  Recall     F1  Corrections per 100 roofs"
        )
        lines += [
            f"{name:<{width}} {c.roofs:6} {c.wrong:6} {c.missed:7} {c.precision:10.3f} {c.recall:7.3f} "
            f"{c.f1:6.3f} {c.corrections_per_100:6.1f}"
            for name, c in rows.items()
        ]
        lines.append("")
    return "\n".join([*lines, f"Mean F1 of the scenes: {mean_f1(results):.3f}"])


def overlays(result: Result) -> Iterator[Rgb]:
    """Green dots are right, red crosses wrong and yellow rings missed. Unlabelled land is dimmed."""
    scene, score = result
    for box in boxes_over(scene.land, OVERLAY_Z):
        window = Window.covering(box.grown(5), zoom_for(OVERLAY_M_PER_PX, box.centre_lat))
        rgb = scene.source.read(window).rgb.copy()
        rgb[~land_mask(scene.land, window)] //= 2
        for point in _in_window(score.right, window):
            cv2.circle(rgb, point, 3, GREEN, cv2.FILLED, cv2.LINE_AA)
        for point in _in_window(score.wrong, window):
            cv2.drawMarker(rgb, point, RED, cv2.MARKER_TILTED_CROSS, 11, 2, cv2.LINE_AA)
        for point in _in_window(score.missed, window):
            cv2.circle(rgb, point, 7, YELLOW, 2, cv2.LINE_AA)
        yield rgb


def _in_window(lonlat: Floats, window: Window) -> list[list[int]]:
    lon, lat = lonlat[window.box.holds(*lonlat.T)].T
    points: list[list[int]] = np.column_stack(window.to_px(lon, lat)).astype(int).tolist()
    return points
