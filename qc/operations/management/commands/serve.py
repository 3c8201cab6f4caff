from typing import Any

from django.conf import settings
from django.core.management import call_command

from qc.operations.supervisor import renew_broker, require_free_port, supervise
from qc.tools.command import ToolCommand


class Command(ToolCommand):
    help = "Starts the whole app: migrations, the web server, the workers and the scheduler."

    def handle(self, **options: Any) -> None:
        require_free_port(settings.HOST)
        renew_broker()
        self.prepare(**options)
        self.stdout.write(
            f"Roofpin is starting at {settings.PUBLIC_URL}/ with its data in {settings.DATA_DIR}"
        )
        self.stdout.write("Ctrl-C stops it.")
        self.stdout.flush()
        supervise()

    def prepare(self, **options: Any) -> None:
        call_command("prepare", stdout=self.stdout)
