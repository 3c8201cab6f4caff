from argparse import ArgumentParser
from dataclasses import fields
from pathlib import Path
from typing import Any

from inference.roof_age.model_folder import Method, age_model_path
from qc.tools.command import ToolCommand


class Command(ToolCommand):
    help = "Trains a roof-age model. Repeat an interrupted command to carry on from where it stopped."

    def add_arguments(self, parser: ArgumentParser) -> None:
        layouts = "imagery/YEAR/*.tif with roofs.csv, or a folder for each building"
        parser.add_argument("folders", metavar="DIR", nargs="+", type=Path, help=layouts)
        parser.add_argument("-o", "--out", metavar="DIR", type=Path, required=True)
        parser.add_argument(
            "--method", type=Method, choices=list(Method), help="sequence, unless --from differs"
        )
        parser.add_argument(
            "--from", dest="parent", type=age_model_path, help="`default`, or a model's folder"
        )
        parser.add_argument(
            "--leave-out", metavar="PREFIX", action="append", default=[], help="of roofs' names"
        )
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument("--steps", type=int)
        parser.add_argument("--batch", type=int, help="images in each step")
        parser.add_argument("--rate", type=float, help="the highest learning rate of the sequence method")
        parser.add_argument("--beta", type=float, default=1.0, help="the weight of the β-VAE's divergence")

    def handle(
        self, *args: Any, folders: list[Path], out: Path, leave_out: list[str], **options: Any
    ) -> None:
        from inference.roof_age.datasets import read_examples
        from inference.roof_age.plans import Plan
        from inference.roof_age.training import train_age_model

        plan = Plan(**{field.name: options[field.name] for field in fields(Plan)})
        self.stdout.write("Reading the roofs")
        examples = [
            example
            for folder in folders
            for example in read_examples(folder, lambda name: not name.startswith(tuple(leave_out)))
        ]
        info = train_age_model(examples, plan, out, lambda progress: self.stdout.write(progress.message))
        roofs = ", ".join(f"{count:,} {label}" for label, count in info.roofs.items())
        self.stdout.write(f"Wrote a {info.method} model to {out}. Its roofs: {roofs}.")
