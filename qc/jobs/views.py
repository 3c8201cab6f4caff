from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from qc.accounts.access import for_ops
from qc.accounts.models import Project
from qc.jobs.land import as_geojson
from qc.jobs.models import Job
from qc.jobs.progress import progress_of
from qc.middleware import allow_street_map
from qc.sources.models import Source

# About 5 m: enough for an outline on an overview map.
OUTLINE_TOLERANCE_DEG = 5e-5


def jobs(request: HttpRequest, project_id: int) -> HttpResponse:
    project = for_ops(request, Project, project_id)
    newest_first = project.jobs.select_related("source", "years_source", "created_by").order_by("-pk")
    page = Paginator(newest_first, 50).get_page(request.GET.get("page"))
    return render(
        request, "jobs/list.html", {"project": project, "page": page, "jobs": progress_of(list(page))}
    )


def new_job(request: HttpRequest, project_id: int) -> HttpResponse:
    project = for_ops(request, Project, project_id)
    sources = [_choice_of(source) for source in project.sources.order_by("-pk")]
    areas = [
        {"name": area.name, "geometry": as_geojson(area.land.simplify(OUTLINE_TOLERANCE_DEG))}
        for area in project.areas.order_by("name")
    ]
    form = {"projectId": project.pk, "sources": sources, "areas": areas}
    return allow_street_map(
        render(request, "jobs/new.html", {"project": project, "tab": "jobs", "form": form})
    )


def job(request: HttpRequest, job_id: int) -> HttpResponse:
    job = for_ops(request, Job.objects.select_related("project", "source", "years_source"), job_id)
    page = {"jobId": job.pk, "projectId": job.project_id, "credit": job.source.credit if job.source else ""}
    return render(request, "jobs/job.html", {"project": job.project, "tab": "jobs", "job": job, "page": page})


def _choice_of(source: Source) -> dict[str, object]:
    known_place = None if source.preview_lon is None else (source.preview_lat, source.preview_lon)
    shown = {name: getattr(source, name) for name in ("id", "name", "credit", "dated")}
    return shown | {"box": source.footprint.bounds, "preview": known_place}
