import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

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
        parser.add_argument("--json", action="store_true", help="print JSON in place of a table")

    def handle(self, *args: Any, folder: Path, only: str, baselines: Path | None, **options: Any) -> None:
        from inference.roof_age.datasets import read_examples
        from inference.roof_age.evaluation import evaluate_age_model, evaluate_baselines
        from inference.roof_age.models import load_age_model
        from inference.roof_age.scoring import score_table

        models = {name: load_age_model(age_model_path(name)) for name in options["model"] or ["default"]}
        examples = read_examples(folder, lambda name: name.startswith(only))
        scores = {name: evaluate_age_model(model, examples) for name, model in models.items()}
        if baselines:
            training = read_examples(baselines, lambda name: not (only and name.startswith(only)))
            scores |= evaluate_baselines(training, examples)
        if options["json"]:
            self.stdout.write(json.dumps({name: s._asdict() for name, s in scores.items()}, indent=2))
        else:
            self.stdout.write(score_table(scores))
