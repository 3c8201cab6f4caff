"""The one place that decides who sees what. Outsiders get 404, so they learn nothing of a project."""

from typing import TypeVar

from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from rest_framework.request import Request

from qc.accounts.models import Project, Role, User

Row = TypeVar("Row", bound=Model)


def user_of(request: HttpRequest | Request) -> User:
    if not isinstance(request.user, User):
        raise PermissionDenied("Log in first.")
    return request.user


def projects_of(user: User) -> QuerySet[Project]:
    return Project.objects.all() if user.is_superuser else Project.objects.filter(memberships__user=user)


def for_member(request: HttpRequest | Request, rows: type[Row] | QuerySet[Row], pk: object) -> Row:
    """A project, or any row with a `project_id`, if the user has a role in that project."""
    row = get_object_or_404(rows, pk=pk)
    if user_of(request).role_in(_project_id(row)) is None:
        raise Http404(f"No {row._meta.object_name} matches the given query.")
    return row


def for_ops(request: HttpRequest | Request, rows: type[Row] | QuerySet[Row], pk: object) -> Row:
    row = for_member(request, rows, pk)
    if user_of(request).role_in(_project_id(row)) != Role.OPS:
        raise PermissionDenied("Only ops can do this.")
    return row


def require_admin(request: HttpRequest | Request) -> User:
    user = user_of(request)
    if not user.is_superuser:
        raise PermissionDenied("Only an admin can do this.")
    return user


def _project_id(row: Model) -> int:
    return int(row.serializable_value("id" if isinstance(row, Project) else "project_id"))
