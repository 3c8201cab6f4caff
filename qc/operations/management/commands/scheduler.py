from typing import Any

from django.core.management import BaseCommand

from qc.celery import app


class Command(BaseCommand):
    help = "Runs Celery beat, which makes workers look for work that was lost or put off."
    requires_system_checks = []

    def handle(self, **options: Any) -> None:
        app.start(["--quiet", "beat"])
