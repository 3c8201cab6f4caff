"""Reads what a request names."""

from typing import Any

from django.db.models import Q
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from rest_framework.request import Request
from rest_framework.serializers import BaseSerializer

from qc.accounts.access import for_ops
from qc.accounts.models import Project, User


def project_and_person(request: HttpRequest | Request, project_id: int, user_id: int) -> tuple[Project, User]:
    """Someone who has left the project is still found by the work that they did in it."""
    project = for_ops(request, Project, project_id)
    person = get_object_or_404(User, pk=user_id)
    traces = (
        project.memberships.filter(user=person),
        project.reviews.filter(reviewer=person),
        project.shifts.filter(user=person),
        project.verdicts.filter(Q(reviewer=person) | Q(by=person)),
    )
    if not any(trace.exists() for trace in traces):
        raise Http404("No User matches the given query.")
    return project, person


def valid(serializer: type[BaseSerializer[Any]], data: object) -> dict[str, Any]:
    given = serializer(data=data)
    given.is_valid(raise_exception=True)
    return dict(given.validated_data)
