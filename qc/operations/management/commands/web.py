import os
import sys
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand


class Command(BaseCommand):
    help = "Runs the web server alone."
    requires_system_checks = []

    def handle(self, **options: Any) -> None:
        arguments = [
            f"--bind={settings.HOST}:{settings.PORT}",
            f"--pythonpath={settings.FRONTEND_DIR.parent}",
            f"--workers={settings.WEB_PROCESSES}",
            "--threads=8",
            "--preload",
            # Longer than a contractor's pause between edits: on a slow link a new connection is costly.
            "--keep-alive=75",
            "--graceful-timeout=2",
            "--no-control-socket",
            "--log-level=warning",
        ]
        os.execv(sys.executable, [sys.executable, "-m", "gunicorn", *arguments, "qc.wsgi"])
