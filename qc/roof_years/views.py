from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from qc.review.models import ReviewKind
from qc.review.views import page_context


@require_safe
def review(request: HttpRequest, project_id: int) -> HttpResponse:
    return render(request, "roof_years/review.html", page_context(request, project_id, ReviewKind.YEARS))
