from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command

from qc.accounts.invites import first_admin_path


class Command(BaseCommand):
    help = "Migrates the database and, while there is no admin, prints the link that creates one."
    requires_system_checks = []

    def handle(self, **options: Any) -> None:
        call_command("migrate", verbosity=0)
        call_command("clearsessions")
        if path := first_admin_path():
            self.stdout.write(f"\nTo create the first admin, open\n\n    {settings.PUBLIC_URL}{path}\n\n")
