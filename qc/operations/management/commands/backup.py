from pathlib import Path
from typing import Any

from django.core.management import CommandParser
from django.utils import timezone

from qc.operations.backups import back_up
from qc.tools.command import ToolCommand


class Command(ToolCommand):
    help = "Writes the database and every stored file to one zip file. The app may keep running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file", type=Path, nargs="?", default=f"roofpin-{timezone.now():%Y%m%d-%H%M%S}.zip"
        )

    def handle(self, file: Path, **options: Any) -> None:
        back_up(file)
        self.stdout.write(f"Backed up to {file}")
