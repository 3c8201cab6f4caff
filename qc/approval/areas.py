"""Who works on an area, and how soon."""

from django.db import transaction
from django.db.models import Prefetch, QuerySet

from qc.accounts.models import Project, User
from qc.jobs.models import Area


def in_serving_order(project: Project) -> QuerySet[Area]:
    assignees = Prefetch("assignees", User.objects.order_by("username"))
    return project.areas.defer("land").order_by("-priority", "pk").prefetch_related(assignees)


def assignable(project: Project) -> QuerySet[User]:
    return User.objects.filter(memberships__project=project, is_active=True).order_by("username")


@transaction.atomic
def assign(areas: QuerySet[Area], person: User | None) -> None:
    """With nobody, the areas go back to the pool. A cell that someone holds stays theirs."""
    Area.assignees.through.objects.filter(area__in=areas).delete()
    if person:
        person.areas.add(*areas)
