"""The shipped detector's accuracy on real imagery, beside the reference recipe's."""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import shapely
from scipy.spatial import KDTree

from benchmarks.support.hiding import COVERS, Hidden
from benchmarks.support.paths import OUT, REAL_DATA
from benchmarks.support.report import Report
from benchmarks.support.town import TOWN
from inference.geo import M_PER_DEGREE, Box, area_km2, local_metres
from inference.imagery.opening import open_imagery
from inference.model_files import INFO_FILE
from inference.rooftops.datasets import read_scenes
from inference.rooftops.detections import Detections
from inference.rooftops.detector import Detector, load_detector
from inference.rooftops.evaluation import Result, evaluate, mean_f1, table
from inference.rooftops.model_folder import model_path
from inference.rooftops.network import TorchPredictor, load_network
from inference.rooftops.scenes import Scene
from inference.rooftops.scoring import Counts, Truth

ROOFTOPS = REAL_DATA / "rooftops"
REFERENCE = OUT / "reference-model"
# Land this far from every building counts as empty.
CLEAR_M = 10
SAME_PIN_M = 0.5


def corrections(results: Sequence[Result]) -> float:
    return Counts.total(result.score.counts for result in results).corrections_per_100


def against_reference(report: Report, results: Sequence[Result]) -> None:
    if not (REFERENCE / INFO_FILE).exists():
        print(
            f"To compare with the reference recipe, train it: ./run train_detector {ROOFTOPS}/train*/* "
            f"--val {ROOFTOPS}/val/* --recipe unet-resnet34 -o {REFERENCE}"
        )
        return
    reference = evaluate(load_detector(REFERENCE), [result.scene for result in results])
    print(f"\nThe reference recipe\n{table(reference)}\n")
    report.at_least("Mean F1 of the reference recipe", mean_f1(reference), 0.75)
    report.figure("Corrections, as a share of the reference's", corrections(results) / corrections(reference))


def calibration(report: Report, detector: Detector, scenes: Sequence[Scene]) -> None:
    confidences, outcomes = [], []
    for scene in scenes:
        pins = detector.survey(scene.source, scene.land).pins
        is_right, is_wrong, _ = Truth(scene).match(pins.lon, pins.lat)
        confidences.append(pins.confidence[is_right | is_wrong])
        outcomes.append(is_right[is_right | is_wrong])
    confidence, is_right = np.concatenate(confidences), np.concatenate(outcomes)
    for low, high in ((0, 0.65), (0.65, 0.85), (0.85, 0.95), (0.95, 1)):
        chosen = (low < confidence) & (confidence <= high)
        if chosen.any():
            name = f"Right, of {chosen.sum()} pins with a mean confidence of {confidence[chosen].mean():.2f}"
            report.figure(name, 100 * is_right[chosen].mean(), "%")


def empty_land(report: Report, detector: Detector, scenes: Sequence[Scene]) -> None:
    near_roofs = (shapely.union_all(shapely.buffer(s.buildings, CLEAR_M / M_PER_DEGREE)) for s in scenes)
    empty = [scene.without(near) for scene, near in zip(scenes, near_roofs, strict=True)]
    km2 = sum(area_km2(scene.land) for scene in empty)

    def count(some: Sequence[Scene]) -> int:
        return sum(len(detector.survey(scene.source, scene.land).pins.lon) for scene in some)

    report.figure(f"Pins on {km2:.2f} km² of real fields, trees, roads and desert", count(empty))
    for name, cover in COVERS.items():
        hidden = [replace(scene, source=Hidden(scene.source, cover)) for scene in empty]
        report.figure(f"  with {name}", count(hidden))


def seams(report: Report, detector: Detector) -> None:
    source = open_imagery(TOWN)
    box = Box(*shapely.bounds(source.footprint))

    def in_blocks(*cuts: float) -> KDTree:
        lons, lats = (np.interp([0, *cuts, 1], [0, 1], box[axis::2]).tolist() for axis in (0, 1))
        steps = range(len(cuts) + 1)
        blocks = [Box(lons[i], lats[j], lons[i + 1], lats[j + 1]) for i in steps for j in steps]
        pins = Detections.joined(detector.detect(source, block) for block in blocks).pins
        return KDTree(local_metres(pins.lon, pins.lat, box.centre_lat))

    one, other = in_blocks(0.5), in_blocks(0.13, 0.37, 0.61, 0.85)
    changed = sum((a.query(b.data)[0] > SAME_PIN_M).sum() for a, b in ((one, other), (other, one)))
    report.at_most(f"Pins changed by shifting the block grid, of {one.n:,}", 100 * changed / one.n, 1, "%")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=model_path, default="default")
    parser.add_argument("--split", choices=("val", "test"), default="test", help="experiment on val only")
    options, report = parser.parse_args(), Report()
    model: Path = options.model
    detector, scenes = load_detector(model), read_scenes(sorted((ROOFTOPS / options.split).iterdir()))
    results = evaluate(detector, scenes)
    print(f"{table(results)}\n")
    report.at_least("Mean F1", mean_f1(results), 0.86)
    exact = evaluate(Detector(detector.info, TorchPredictor(load_network(model))), scenes)
    report.at_most("Its distance from torch fp32's", abs(mean_f1(exact) - mean_f1(results)), 0.005)
    calibration(report, detector, scenes)
    empty_land(report, detector, scenes)
    seams(report, detector)
    against_reference(report, results)
    report.finish()


if __name__ == "__main__":
    main()
