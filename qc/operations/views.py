from django.contrib.auth.decorators import login_not_required
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from qc.accounts.access import require_admin
from qc.accounts.models import Project
from qc.operations.status import current_status


@login_not_required
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        Project.objects.exists()
    except DatabaseError:
        return HttpResponse("The database does not answer.", content_type="text/plain", status=503)
    return HttpResponse("ok", content_type="text/plain")


def status(request: HttpRequest) -> HttpResponse:
    require_admin(request)
    return render(request, "operations/status.html", current_status())
