from collections import defaultdict
from pathlib import Path

import numpy as np
import shapely

from inference.checkpoints import OnProgress
from inference.geo import Floats, Tile, Window, zoom_for
from inference.imagery.source import Rgb
from inference.rooftops.datasets import read_scenes
from inference.rooftops.detector import load_detector
from inference.rooftops.evaluation import evaluate
from inference.rooftops.exporting import export
from inference.rooftops.model_folder import ModelInfo
from inference.rooftops.network import load_network
from inference.rooftops.recipes import FINE_TUNING
from inference.rooftops.scoring import Score
from inference.rooftops.training import Plan, train
from qc.jobs.kept import open_kept
from qc.jobs.land import clipped
from qc.learning.comparing import Plot
from qc.learning.models import Split
from qc.learning.worker.trade import Findings, Scenes, is_trained, worth_showing
from qc.review.models import Review, ReviewKind

PLOT_ZOOM = 20
PICTURE_ZOOM = 19
RANGE_SAMPLES = 48
FEWEST_RANGE_SAMPLES = 16
SAMPLE_PX = 192


class Rooftops:
    def train(
        self, scenes: Path, parent: Path, steps: int | None, out: Path, on_progress: OnProgress
    ) -> None:
        training, validation = (sorted((scenes / split).glob("*")) for split in (Split.TRAIN, Split.VAL))
        # Naming the steps lifts the time limit, which would cut it short while drafting has the cores.
        plan = Plan(training, validation, parent=parent, steps=steps or FINE_TUNING.steps)
        if not is_trained(out):
            train(plan, out, on_progress)

    def prepare(self, folder: Path, project_id: int) -> None:
        export(
            load_network(folder), _range_samples(project_id, ModelInfo.read(folder).recipe.m_per_px), folder
        )

    def compare(self, old: Path, new: Path, scenes: Scenes) -> Findings:
        read = read_scenes(list(scenes))
        results = [evaluate(load_detector(folder), read) for folder in (old, new)]
        plots: dict[str, list[Plot]] = defaultdict(list)
        places: dict[tuple[int, Tile], Plot] = {}
        scores = [(before.score, after.score) for before, after in zip(*results, strict=True)]
        for index, scene in enumerate(read):
            plots[scene.region] += _plots(*scores[index], PLOT_ZOOM).values()
            places |= {(index, tile): plot for tile, plot in _plots(*scores[index], PICTURE_ZOOM).items()}
        shown = [
            _picture(tile, read[index].land, *scores[index]) | {"region": read[index].region}
            for index, tile in worth_showing(places)
        ]
        return Findings(plots, shown)


def _plots(old: Score, new: Score, z: int) -> dict[Tile, Plot]:
    counts: dict[Tile, list[int]] = defaultdict(lambda: [0] * 6)
    for column, points in enumerate([*old, *new]):
        for lon, lat in points.tolist():
            counts[Tile.at(lon, lat, z)][column] += 1
    return {
        tile: Plot(right + missed, right, wrong + missed, new_right, new_wrong + new_missed)
        for tile, (right, wrong, missed, new_right, new_wrong, new_missed) in counts.items()
    }


def _picture(tile: Tile, land: shapely.Geometry, old: Score, new: Score) -> dict[str, object]:
    """Positions are in the tile's pixels."""

    def in_pixels(lonlat: Floats) -> list[list[int]]:
        points: list[list[int]] = np.rint(tile.window(tile.z).to_px(*lonlat.T)).T.astype(int).tolist()
        return points

    def marks(score: Score) -> dict[str, list[list[int]]]:
        return {name: in_pixels(at[tile.box.holds(*at.T)]) for name, at in score._asdict().items()}

    rings = shapely.get_rings(shapely.get_parts(clipped(land, tile)))
    outline = [in_pixels(shapely.get_coordinates(ring)) for ring in rings]
    return {"tile": list(tile), "land": outline, "old": marks(old), "new": marks(new)}


def _range_samples(project_id: int, m_per_px: float) -> Rgb:
    """Crops of the project's own imagery. With too few of them, the model stays in floating point."""
    reviews = Review.objects.filter(project_id=project_id, kind=ReviewKind.PINS).exclude(
        cell__block__imagery=""
    )
    crops = []
    for review in reviews.select_related("cell__block").order_by("empty", "?")[:RANGE_SAMPLES]:
        lon, lat = review.cell.land.centroid.coords[0]
        zoom = zoom_for(m_per_px, lat)
        centre = Window.covering(Tile.at(lon, lat, 24).box, zoom)._replace(width_px=0, height_px=0)
        crops.append(open_kept(review.cell.block.imagery).read(centre.grown(SAMPLE_PX // 2)).rgb)
    enough = crops if len(crops) >= FEWEST_RANGE_SAMPLES else []
    return np.array(enough, np.uint8).reshape(-1, SAMPLE_PX, SAMPLE_PX, 3)
