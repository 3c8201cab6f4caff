"""The entry point behind `manage.py` and the installed `roofpin` command."""

import os
import sys
from pathlib import Path

from django.core.management import execute_from_command_line, find_commands

STANDALONE = find_commands(str(Path(__file__).parent / "tools" / "management"))


def main() -> None:
    command, *arguments = sys.argv[1:] or ["serve"]
    if command == "demo":
        # Sample accounts must not end up among real work.
        os.environ.setdefault("ROOFPIN_DATA_DIR", str(Path.home() / ".roofpin-demo"))
    os.environ["DJANGO_SETTINGS_MODULE"] = "qc.tools.settings" if command in STANDALONE else "qc.settings"
    execute_from_command_line([sys.argv[0], command, *arguments])
