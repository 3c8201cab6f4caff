from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from qc.accounts.access import for_member, user_of
from qc.accounts.models import Project
from qc.review.models import ReviewKind


def store_key(request: HttpRequest, project: Project) -> str:
    """Names the browser's store. Ids alone would repeat in another installation at the same address."""
    return f"{user_of(request).pk}-{project.pk}-{int(project.created_at.timestamp())}"


def page_context(request: HttpRequest, project_id: int, kind: str) -> dict[str, object]:
    """For a template that extends review/session.html."""
    project = for_member(request, Project, project_id)
    key = store_key(request, project)
    session = {"project": project.pk, "kind": kind, "key": key, "lease_s": settings.LEASE_S}
    return {"project": project, "session": session}


@require_safe
def review(request: HttpRequest, project_id: int) -> HttpResponse:
    return render(request, "review/pins.html", page_context(request, project_id, ReviewKind.PINS))


@require_safe
def offline_worker(request: HttpRequest) -> HttpResponse:
    """A service worker may serve only the paths below its own, so it cannot stay under /static/."""
    script = settings.FRONTEND_DIR / "static/js/review/offline-worker.js"
    return HttpResponse(script.read_bytes(), "text/javascript", headers={"Cache-Control": "no-cache"})
