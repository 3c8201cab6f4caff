from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from inference.rooftops.model_folder import model_path
from inference.rooftops.recipes import RECIPES
from qc.tools.command import ToolCommand


class Command(ToolCommand):
    help = "Trains or fine-tunes a rooftop detector. After a kill, the same command carries on."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        several: dict[str, Any] = {"type": Path, "nargs": "+", "default": []}
        add("scenes", metavar="SCENE", type=Path, nargs="+", help="a folder of imagery and its roofs")
        add("-o", "--out", metavar="DIR", type=Path, required=True, help="the model's folder")
        add("--recipe", dest="recipe_name", choices=RECIPES)
        add("--from", dest="parent", metavar="MODEL", type=model_path, help="a folder, or `default`")
        add("--val", dest="validation", metavar="SCENE", help="(default: areas are held out)", **several)
        add(
            "--retrain", action="store_true", help="with --from: the recipe's whole schedule, for many labels"
        )
        add("--seed", type=int, default=0)
        add("--steps", type=int, help="(default: the recipe's own)")
        add("--teacher", metavar="MODEL", type=model_path, help="labels the unlabelled imagery")
        add("--unlabelled", metavar="IMAGERY", help="GeoTIFFs or folders of them", **several)
        add("--keep-out", metavar="SCENE", help="land to cut out of the unlabelled imagery", **several)

    def handle(self, *args: Any, out: Path, **options: Any) -> None:
        from inference.rooftops.training import Plan, train

        plan = Plan(**{name: options[name] for name in Plan.__dataclass_fields__})
        info = train(
            plan, out, lambda progress: self.stdout.write(f"{progress.done:4.0%} {progress.message}")
        )
        self.stdout.write(f"Saved the model in {out}.\n{info.sweep_summary}")
