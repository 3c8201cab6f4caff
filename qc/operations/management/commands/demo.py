from pathlib import Path
from typing import Any

from django.core.management import CommandParser, call_command

from qc.operations.demo.sample import set_up_demo
from qc.operations.management.commands import serve


class Command(serve.Command):
    help = "Starts the app with a sample project, an account for each role and a running job."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--imagery", type=Path, help="a GeoTIFF to use in place of the drawn village")

    def prepare(self, **options: Any) -> None:
        call_command("migrate", verbosity=0)
        passwords = set_up_demo(options["imagery"])
        self.stdout.write("\nLog in as one of these:\n\n")
        for name, password in passwords.items():
            self.stdout.write(f"    {name:<12}{password}")
        self.stdout.write("")
