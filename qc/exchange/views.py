from django.conf import settings
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from qc.accounts.access import for_ops
from qc.accounts.models import Project
from qc.exchange.exports.selection import Selection
from qc.exchange.imports.serializers import MAX_SHIFT_M, with_counts
from qc.exchange.models import Import, Purpose, Stage
from qc.exchange.uploads import SUFFIXES
from qc.jobs.models import Worker
from qc.middleware import allow_street_map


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


def imports(request: HttpRequest, project_id: int) -> HttpResponse:
    project = for_ops(request, Project, project_id)
    newest_first = with_counts(project.imports.select_related("created_by").order_by("-pk"))
    page = Paginator(newest_first, 50).get_page(request.GET.get("page"))
    return render(request, "exchange/imports.html", {"project": project, "page": page, "suffixes": SUFFIXES})


def one_import(request: HttpRequest, import_id: int) -> HttpResponse:
    imported = for_ops(request, Import.objects.select_related("project", "created_by"), import_id)
    project = imported.project
    context = {"project": project, "tab": "imports", "imported": imported}
    page = {"importId": imported.pk, "projectId": project.pk}
    if imported.stage != Stage.PREVIEW:
        worker = Worker.alive("drafting").exists()
        return render(request, "exchange/import.html", {**context, "page": page, "worker": worker})
    sources = list(project.sources.order_by("-pk"))
    reading = {"answers": imported.answers, "shift": [imported.east_m, imported.north_m]}
    context |= {
        "page": {**page, **reading, "credit": Selection(project).credit(), "maxShiftM": MAX_SHIFT_M},
        "purposes": Purpose.choices,
        "sources": sources,
        "areas": project.areas.order_by("name").values("pk", "name"),
    }
    return allow_street_map(render(request, "exchange/preview.html", context))
