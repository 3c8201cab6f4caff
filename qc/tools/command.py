from typing import Any

from django.core.management.base import BaseCommand, CommandError

from inference.errors import RoofpinError


class ToolCommand(BaseCommand):
    """A command that starts without loading the web app, and reports bad input in one line."""

    requires_system_checks = []

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except (RoofpinError, OSError) as error:
            raise CommandError(error) from error
