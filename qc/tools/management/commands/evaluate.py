from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from PIL import Image

from inference.rooftops.datasets import read_scenes
from inference.rooftops.detector import load_detector
from inference.rooftops.evaluation import evaluate, overlays, table
from inference.rooftops.model_folder import model_path
from qc.tools.command import ToolCommand


class Command(ToolCommand):
    help = "Scores a detector on scenes, by scene and by region, and draws its mistakes."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("scenes", metavar="SCENE", type=Path, nargs="+")
        parser.add_argument("--model", metavar="DIR", type=model_path, default="default")
        parser.add_argument("-o", "--out", metavar="DIR", type=Path, help="a folder for the pictures")

    def handle(self, *args: Any, scenes: list[Path], model: Path, out: Path | None, **options: Any) -> None:
        results = evaluate(load_detector(model), read_scenes(scenes))
        self.stdout.write(table(results))
        if not out:
            self.stdout.write("Add -o DIR for pictures of the mistakes.")
            return
        out.mkdir(parents=True, exist_ok=True)
        for result in results:
            for number, picture in enumerate(overlays(result), 1):
                Image.fromarray(picture).save(
                    out / f"{result.scene.name.replace('/', '-')}-{number}.jpg", quality=90
                )
        self.stdout.write(f"In the pictures in {out}, green is right, red is wrong and yellow is missed.")
