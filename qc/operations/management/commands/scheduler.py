from typing import Any

from django.core.management import BaseCommand

from qc.jobs.workers import run_scheduler


class Command(BaseCommand):
    help = "Runs Celery beat, which makes workers look for work that was lost or put off."
    requires_system_checks = []

    def handle(self, **options: Any) -> None:
        run_scheduler()
