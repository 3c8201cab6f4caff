import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from inference.errors import RoofpinError
from inference.roof_age.model_folder import age_model_path
from qc.tools.command import ToolCommand


class Command(ToolCommand):
    help = "Scores roof-age models on labelled roofs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", metavar="DIR", type=Path, help="in either layout that training reads")
        parser.add_argument(
            "--model", action="append", help="`default`, or a model's folder; may be repeated"
        )
        parser.add_argument("--only", metavar="PREFIX", default="", help="of the names of the roofs to score")
        parser.add_argument(
            "--baselines", metavar="DIR", type=Path, help="also score baselines, fitted to these"
        )
        parser.add_argument(
            "--sweep", action="store_true", help="first set the models' thresholds on these roofs"
        )
        parser.add_argument("--json", action="store_true", help="print JSON in place of a table")

    def handle(self, *args: Any, folder: Path, only: str, baselines: Path | None, **options: Any) -> None:
        from inference.roof_age.datasets import read_examples
        from inference.roof_age.evaluation import evaluate_age_model, evaluate_baselines
        from inference.roof_age.models import load_age_model
        from inference.roof_age.scoring import score_table
        from inference.roof_age.sweeping import sweep_age_model

        folders = {name: age_model_path(name) for name in options["model"] or ["default"]}
        if options["sweep"] and "default" in folders:
            raise RoofpinError("--sweep changes a model, so it needs --model with a folder of your own.")
        examples = read_examples(folder, lambda name: name.startswith(only))
        for model_dir in folders.values() if options["sweep"] else ():
            sweep_age_model(model_dir, examples)
        scores = {name: evaluate_age_model(load_age_model(path), examples) for name, path in folders.items()}
        if baselines:
            training = read_examples(baselines, lambda name: not (only and name.startswith(only)))
            scores |= evaluate_baselines(training, examples)
        if options["json"]:
            self.stdout.write(json.dumps({name: s._asdict() for name, s in scores.items()}, indent=2))
        else:
            self.stdout.write(score_table(scores))
