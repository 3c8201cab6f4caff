"""Where a project's loop stands, and its settings."""

from collections.abc import Collection
from typing import NamedTuple

from django.db import transaction

from inference.errors import RoofpinError
from qc.accounts.models import Project
from qc.celery import nudge
from qc.learning.automatic import cells_since_training
from qc.learning.labels.freezing import shortage
from qc.learning.models import Loop
from qc.learning.redrafting import outdated_cells


class Standing(NamedTuple):
    loop: Loop
    new_cells: int
    shortage: str
    outdated_cells: int


def standing_of(project: Project, kind: str) -> Standing:
    loop = Loop.of(project.pk, kind)
    outdated = outdated_cells(project.pk, kind, loop.active).count()
    return Standing(loop, cells_since_training(loop), shortage(project.pk, kind), outdated)


@transaction.atomic
def change_loop(
    project: Project, kind: str, every_cells: int | None = None, lenders: Collection[int] | None = None
) -> None:
    loop = Loop.locked(project.pk, kind)
    if lenders is not None:
        others = Project.objects.exclude(pk=project.pk).filter(pk__in=lenders)
        if unknown := set(lenders) - {other.pk for other in others}:
            raise RoofpinError(f"There is no other project {min(unknown)} to borrow labels from.")
        loop.lenders.set(others)
    if every_cells is not None:
        loop.every_cells = every_cells
        loop.save(update_fields=["every_cells"])
        nudge("training")
