from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from inference.model_files import SWEEP_PICTURE_FILE
from inference.rooftops.model_folder import DEFAULT_MODEL, SWEEP_TABLE_FILE, copy_model, model_path
from qc.tools.command import ToolCommand


class Command(ToolCommand):
    help = "Chooses a detector's threshold and minimum area on validation scenes, and stores them with it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("scenes", metavar="SCENE", type=Path, nargs="+")
        parser.add_argument("--model", metavar="DIR", type=model_path, default="default")
        parser.add_argument(
            "-o", "--out", metavar="DIR", type=Path, help="a folder for a copy, which gets the new settings"
        )

    def handle(self, *args: Any, scenes: list[Path], model: Path, out: Path | None, **options: Any) -> None:
        from inference.rooftops.datasets import read_scenes
        from inference.rooftops.detector import load_detector
        from inference.rooftops.sweeping import sweep

        if model == DEFAULT_MODEL and not out:
            raise CommandError(
                "The shipped model stays as it is. Give -o DIR for a copy with the new settings."
            )
        detector, validation = load_detector(model), read_scenes(scenes)
        if out:
            copy_model(model, out)
        folder = out or model
        self.stdout.write(sweep(detector, validation, folder).sweep_summary)
        self.stdout.write(f"The grid is in {folder / SWEEP_TABLE_FILE} and {folder / SWEEP_PICTURE_FILE}.")
