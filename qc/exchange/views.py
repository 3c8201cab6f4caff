from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from qc.accounts.access import for_ops
from qc.accounts.models import Project
from qc.exchange.exports.selection import Selection


def export(request: HttpRequest, project_id: int) -> HttpResponse:
    project = for_ops(request, Project, project_id)
    context = {
        "project": project,
        "areas": project.areas.order_by("name").values("pk", "name"),
        "has_years": project.jobs.exclude(years_source=None).exists(),
        "file_pins": settings.EXPORT_FILE_PINS,
        "page": {"projectId": project.pk, "credit": Selection(project).credit()},
    }
    return render(request, "exchange/export.html", context)
