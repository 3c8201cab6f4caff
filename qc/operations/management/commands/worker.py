from typing import Any

from django.core.management import BaseCommand, CommandParser

from qc.jobs.workers import run_worker


class Command(BaseCommand):
    help = "Runs one Celery worker for one queue."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("queue", choices=["drafting", "training"])

    def handle(self, queue: str, **options: Any) -> None:
        run_worker(queue)
