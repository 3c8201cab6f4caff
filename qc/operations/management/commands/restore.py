from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from qc.operations.backups import restore
from qc.tools.command import ToolCommand


class Command(ToolCommand):
    help = "Fills an empty installation from a backup, whichever database made it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, file: Path, **options: Any) -> None:
        restore(file)
        self.stdout.write(f"Restored {file}")
