import base64
from collections import defaultdict
from pathlib import Path

import numpy as np

from inference.checkpoints import OnProgress, Progress
from inference.imagery.pictures import encode_jpeg
from inference.roof_age.datasets import read_examples
from inference.roof_age.examples import Example
from inference.roof_age.models import load_age_model
from inference.roof_age.plans import Plan
from inference.roof_age.scoring import guesses_of
from inference.roof_age.sweeping import sweep_age_model
from inference.roof_age.training import train_age_model
from qc.learning.comparing import Plot
from qc.learning.models import Split
from qc.learning.worker.trade import Findings, Scenes, is_trained, worth_showing


class RoofYears:
    def train(
        self, scenes: Path, parent: Path, steps: int | None, out: Path, on_progress: OnProgress
    ) -> None:
        if not is_trained(out):
            on_progress(Progress("Reading the captures", 0))
            train_age_model(
                _examples(scenes / Split.TRAIN), Plan(parent=parent, steps=steps), out, on_progress
            )
        on_progress(Progress("Sweeping the threshold", 1))
        sweep_age_model(out, _examples(scenes / Split.VAL))

    def prepare(self, folder: Path, project_id: int) -> None:
        load_age_model(folder)

    def compare(self, old: Path, new: Path, scenes: Scenes) -> Findings:
        roofs = [
            (cells[0].region, roof) for folder, cells in scenes.items() for roof in read_examples(folder)
        ]
        strips = [roof.strip for _, roof in roofs]
        before, after = (guesses_of(load_age_model(folder).judge(strips)) for folder in (old, new))
        plots: dict[str, list[Plot]] = defaultdict(list)
        places: dict[int, Plot] = {}
        for index, (region, roof) in enumerate(roofs):
            was_right, is_right = (int(guesses[index] == roof.new_roof_year) for guesses in (before, after))
            places[index] = Plot(1, was_right, 1 - was_right, is_right, 1 - is_right)
            plots[region].append(places[index])
        shown = [
            _picture(roofs[index][1]) | {"region": roofs[index][0], "old": before[index], "new": after[index]}
            for index in worth_showing(places)
        ]
        return Findings(plots, shown)


def _examples(split: Path) -> list[Example]:
    return [example for folder in sorted(split.glob("*")) for example in read_examples(folder)]


def _picture(roof: Example) -> dict[str, object]:
    jpegs = [
        base64.b64encode(encode_jpeg(np.ascontiguousarray(crop), 85)).decode() for crop in roof.strip.crops
    ]
    return {"frames": list(zip(roof.strip.years, jpegs, strict=True)), "confirmed": roof.new_roof_year}
