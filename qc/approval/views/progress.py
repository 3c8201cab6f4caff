"""The dashboards of a project and of an area."""

from copy import copy

import shapely
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.views.decorators.http import require_POST, require_safe

from qc.accounts.access import for_member, for_ops, user_of
from qc.accounts.models import Project, Role
from qc.approval.areas import assign, assignable
from qc.approval.dashboard import Dashboard
from qc.approval.forms import AreaForm, AssignForm
from qc.approval.queue import waiting_for
from qc.jobs.models import Area
from qc.review.models import ReviewState

AREAS_A_PAGE = 50


@require_safe
def dashboard(request: HttpRequest, project_id: int) -> HttpResponse:
    project = for_member(request, Project, project_id)
    if user_of(request).role_in(project.pk) != Role.OPS:
        return redirect("review", project.pk)
    board = Dashboard(project)
    steps = {
        "imagery": project.sources.exists() or bool(board.areas),
        "job": bool(board.areas),
        "people": project.one_person or project.memberships.exclude(user=user_of(request)).exists(),
    }
    context: dict[str, object] = {
        "steps": None if all(steps.values()) else steps,
        "page": Paginator(board.areas, AREAS_A_PAGE).get_page(request.GET.get("page")),
        "members": set(assignable(project)),
        "assign_form": AssignForm(project=project),
    }
    return _show(request, board, list(project.areas.values_list("land", flat=True)), context)


def area(request: HttpRequest, area_id: int) -> HttpResponse:
    area = for_ops(request, Area, area_id)
    # The form gets a copy, or a name that it refuses would show in the heading.
    form = AreaForm(request.POST or None, instance=copy(area))
    if form.is_valid():
        form.save()
        messages.success(request, "Area saved.")
        return redirect("area", area.pk)
    return _show(request, Dashboard(area.project, area), [area.land], {"form": form})


@require_POST
def assign_areas(request: HttpRequest, project_id: int) -> HttpResponse:
    project = for_ops(request, Project, project_id)
    form = AssignForm(request.POST, project=project)
    if form.is_valid():
        areas, person = form.cleaned_data["areas"], form.cleaned_data["person"]
        assign(areas, person)
        messages.success(request, f"Gave {len(areas)} area{pluralize(areas)} to {person or 'the pool'}.")
    for errors in form.errors.values():
        messages.error(request, str(errors[0]))
    return redirect("dashboard", project.pk)


def _show(
    request: HttpRequest, board: Dashboard, lands: list[shapely.Geometry], context: dict[str, object]
) -> HttpResponse:
    project, area, cells = board.project, board.area, board.summary.cells
    credits = project.sources.filter(jobs__isnull=False).exclude(credit="").values_list("credit", flat=True)
    shared = {
        "project": project,
        "area": area,
        "tab": "dashboard",
        "summary": board.summary,
        "people": board.people,
        "states": [
            (state, label.lower(), [each[state] for each in cells.values()])
            for state, label in ReviewState.choices
        ],
        "waiting": waiting_for(user_of(request), project).filter(Q(area=area) if area else Q()).count(),
        "map": lands
        and {
            "projectId": project.pk,
            "areaId": area and area.pk,
            "bbox": shapely.total_bounds(lands).tolist(),
            "credit": ", ".join(sorted(set(credits))),
        },
    }
    return render(request, "approval/dashboard.html", shared | context)
