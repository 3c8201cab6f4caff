"""The sample project and its accounts."""

import secrets
import tempfile
from pathlib import Path

from django.db import transaction

from inference.errors import RoofpinError
from qc.accounts.models import Project, Role, User
from qc.jobs.planning import Place
from qc.jobs.submitting import Order, submit
from qc.operations.demo.village import write_village
from qc.sources.files import add_files
from qc.sources.models import Source

PROJECT = "Demo"
INSTRUCTIONS = "Put one pin on each roof. Mark sheds, schools and ruins as other buildings."
ROLES = {"admin": Role.OPS, "ops": Role.OPS, "contractor": Role.CONTRACTOR}
DRAWN = "Drawn village (not a real place)"


@transaction.atomic
def set_up_demo(imagery: Path | None) -> dict[str, str]:
    """Adds what is missing, so a second start keeps earlier work. Returns each account's new password."""
    if User.objects.exists() and not Project.objects.filter(name=PROJECT, memberships__user__username="ops"):
        raise RoofpinError("This data folder holds real accounts. Give the demo its own ROOFPIN_DATA_DIR.")
    project, _ = Project.objects.get_or_create(name=PROJECT, defaults={"instructions": INSTRUCTIONS})
    passwords = {name: secrets.token_urlsafe(9) for name in ROLES}
    for name, role in ROLES.items():
        user, _ = User.objects.get_or_create(username=name, defaults={"is_superuser": name == "admin"})
        user.set_password(passwords[name])
        user.save()
        project.memberships.get_or_create(user=user, defaults={"role": role})
    name = imagery.stem[:100] if imagery else DRAWN
    if not project.sources.filter(name=name).exists():
        source = add_files(project, name, imagery) if imagery else _drawn_source(project)
        order = Order(name, [Place(name, source.footprint)], source, source if source.dated else None)
        submit(project, User.objects.get(username="ops"), order)
    return passwords


def _drawn_source(project: Project) -> Source:
    with tempfile.TemporaryDirectory() as folder:
        write_village(Path(folder))
        return add_files(project, DRAWN, Path(folder), credit="Drawn by Roofpin: not real imagery")
