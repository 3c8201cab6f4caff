"""The entry point behind `manage.py` and the installed `roofpin` command."""

import os
import sys
from pathlib import Path

from django.core.management import execute_from_command_line


def main() -> None:
    arguments = sys.argv[1:] or ["serve"]
    if arguments[0] == "demo":
        # Sample accounts must not end up among real work.
        os.environ.setdefault("ROOFPIN_DATA_DIR", str(Path.home() / ".roofpin-demo"))
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "qc.settings")
    execute_from_command_line([sys.argv[0], *arguments])
