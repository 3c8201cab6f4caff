from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from inference.rooftops.detector import coarseness_warning
from qc.accounts.access import for_ops, user_of
from qc.accounts.models import Project
from qc.middleware import allow_street_map
from qc.sources.models import Source


def sources(request: HttpRequest, project_id: int) -> HttpResponse:
    project = for_ops(request, Project, project_id)
    listed = project.sources.defer("footprint", "config").order_by("-pk")
    return render(request, "sources/list.html", {"project": project, "sources": listed})


def new_source(request: HttpRequest, project_id: int) -> HttpResponse:
    project = for_ops(request, Project, project_id)
    context = {"project": project, "tab": "sources", "roots": settings.IMAGERY_ROOTS}
    return allow_street_map(render(request, "sources/new.html", context))


def source(request: HttpRequest, source_id: int) -> HttpResponse:
    source = for_ops(request, Source.objects.select_related("project", "licence_confirmed_by"), source_id)
    context = {
        "project": source.project,
        "tab": "sources",
        "source": source,
        "coarse": coarseness_warning(source.m_per_px),
        "may_change": user_of(request).is_superuser or not source.vendor,
        "page": {
            "id": source.pk,
            "projectId": source.project_id,
            "credit": source.credit,
            "box": source.footprint.bounds,
            "centre": None if source.preview_lon is None else [source.preview_lat, source.preview_lon],
            "zoom": source.zoom_for(source.preview_lat or 0),
        },
    }
    return allow_street_map(render(request, "sources/source.html", context))
