"""Chooses a model's threshold and minimum area on validation scenes, and calibrates its confidence."""

import csv
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure
from scipy.optimize import minimize
from scipy.special import log_expit

from inference.geo import Floats
from inference.imagery.source import Mask
from inference.model_files import SWEEP_PICTURE_FILE
from inference.rooftops.detector import SURVEY_Z, Detector, score_logit
from inference.rooftops.model_folder import SWEEP_TABLE_FILE, Decoding, ModelInfo
from inference.rooftops.scenes import BadSceneError, Scene
from inference.rooftops.scoring import Counts, Truth
from inference.rooftops.tiling import boxes_over

THRESHOLDS = [round(0.025 * step, 3) for step in range(2, 33)]
MIN_AREAS_M2 = [0.0, 1.0, 2.0, 4.0, 6.0, 9.0]


class Trial(NamedTuple):
    """One cell of the grid. The distance score is the sum over the scenes, and the others are means."""

    threshold: float
    min_area_m2: float
    distance_score: float
    precision: float
    recall: float
    f1: float


class _ScannedScene:
    """The network runs once, and only the decoding is repeated."""

    def __init__(self, scene: Scene, detector: Detector) -> None:
        self.name, self.truth, self._recipe = scene.name, Truth(scene), detector.info.recipe
        self._tiles = list(detector.scan(scene.source, boxes_over(scene.land, SURVEY_Z), lambda tile: tile))

    def marks(self, threshold: float, max_area_m2: float) -> Floats:
        """Rows of lon, lat, score and area."""
        marks = np.hstack([np.empty((4, 0)), *(tile.marks(self._recipe, threshold) for tile in self._tiles)])
        return marks[:, marks[3] <= max_area_m2]


def sweep(detector: Detector, scenes: Sequence[Scene], model_dir: Path, cautious: bool = False) -> ModelInfo:
    """Writes the grid as a table and a picture, and stores the best settings with the model."""
    info = detector.info
    scanned = [_ScannedScene(scene, detector) for scene in scenes]
    trials, counts = _try_all(scanned, info.decoding)
    roofs = Counts.total(counts[0]).roofs
    if not roofs:
        raise BadSceneError("The validation scenes hold no roofs, so no threshold can be chosen on them.")
    best = _best(trials, info, roofs, cautious)
    decoding = replace(info.decoding, threshold=best.threshold, min_area_m2=best.min_area_m2)
    f1 = {scene.name: round(c.f1, 4) for scene, c in zip(scanned, counts[trials.index(best)], strict=True)}
    info = replace(info, decoding=_calibrated(decoding, scanned), validation_f1=f1)
    with (model_dir / SWEEP_TABLE_FILE).open("w", newline="") as file:
        csv.writer(file).writerows([Trial._fields, *np.round(trials, 4).tolist()])
    _draw(trials, best).savefig(model_dir / SWEEP_PICTURE_FILE)
    info.write(model_dir)
    return info


def _try_all(scenes: list[_ScannedScene], decoding: Decoding) -> tuple[list[Trial], list[list[Counts]]]:
    trials, counts = [], []
    for threshold in THRESHOLDS:
        marks = [scene.marks(threshold, decoding.max_area_m2) for scene in scenes]
        for min_area_m2 in MIN_AREAS_M2:
            pins = [(scene.truth, m[:2, m[3] >= min_area_m2]) for scene, m in zip(scenes, marks, strict=True)]
            counts.append([truth.score(*lonlat).counts for truth, lonlat in pins])
            distance = sum(truth.distance_score(*lonlat) for truth, lonlat in pins)
            means = np.mean([(c.precision, c.recall, c.f1) for c in counts[-1]], axis=0)
            trials.append(Trial(threshold, min_area_m2, distance, *means.tolist()))
    return trials, counts


def _best(trials: list[Trial], info: ModelInfo, roofs: int, cautious: bool) -> Trial:
    if info.recipe.marks == "blobs":
        return min(trials, key=lambda trial: trial.distance_score)
    best = max(trials, key=lambda trial: trial.f1)
    if not cautious:
        return best
    # A few local roofs are weak grounds for leaving settings that suit every other region.
    doubt = np.sqrt(best.f1 * (1 - best.f1) / roofs)
    threshold, min_area_m2 = info.decoding.threshold, info.decoding.min_area_m2
    return min(
        (trial for trial in trials if trial.f1 >= best.f1 - doubt),
        key=lambda trial: (abs(trial.min_area_m2 - min_area_m2), abs(trial.threshold - threshold)),
    )


def _calibrated(decoding: Decoding, scenes: list[_ScannedScene]) -> Decoding:
    """A logistic fit of which pins are right, drawn towards the old one where there are few pins."""
    logits: list[Floats] = []
    outcomes: list[Mask] = []
    for scene in scenes:
        marks = scene.marks(decoding.threshold, decoding.max_area_m2)
        lon, lat, score, _ = marks[:, marks[3] >= decoding.min_area_m2]
        is_right, is_wrong, _ = scene.truth.match(lon, lat)
        logits.append(score_logit(score[is_right | is_wrong]))
        outcomes.append(is_right[is_right | is_wrong])
    x, signs = np.concatenate(logits), np.where(np.concatenate(outcomes), 1, -1)
    old = np.array([decoding.confidence_slope, decoding.confidence_bias])

    def cost(line: Floats) -> float:
        return float(((line - old) ** 2).sum() - log_expit(signs * (line[0] * x + line[1])).sum())

    slope, bias = minimize(cost, old, bounds=[(0.1, None), (None, None)]).x.round(4).tolist()
    return replace(decoding, confidence_slope=slope, confidence_bias=bias)


def _draw(trials: list[Trial], best: Trial) -> Figure:
    figure = Figure(figsize=(12, 6), layout="constrained")
    grids = np.reshape(trials, (len(THRESHOLDS), len(MIN_AREAS_M2), -1)).T[2:]
    grids[0] = np.log10(1 + grids[0])
    titles = ("Distance score (log10; lower is better)", "Precision", "Recall", "F1")
    for axes, grid, title in zip(figure.subplots(2, 2).flat, grids, titles, strict=True):
        colours = "viridis_r" if title == titles[0] else "viridis"
        figure.colorbar(axes.pcolormesh(THRESHOLDS, range(len(MIN_AREAS_M2)), grid, cmap=colours))
        axes.plot(best.threshold, MIN_AREAS_M2.index(best.min_area_m2), "r*", markersize=12)
        axes.set_yticks(range(len(MIN_AREAS_M2)), [f"{area:g}" for area in MIN_AREAS_M2])
        axes.set(title=title, xlabel="Threshold", ylabel="Minimum area (m²)")
    return figure
