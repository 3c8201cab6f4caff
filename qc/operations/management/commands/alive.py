from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from qc.jobs.workers import alive_on_this_host


class Command(BaseCommand):
    help = "A container's health check: fails unless this part has lately shown life from this host."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("part", choices=["drafting", "training", "scheduler"])

    def handle(self, part: str, **options: Any) -> None:
        if not alive_on_this_host(part):
            raise CommandError(f"No {part} process on this host has shown life lately.")
