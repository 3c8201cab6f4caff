from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request

from inference.geo import Box
from qc.accounts.access import for_member, for_ops
from qc.review.api import JPEG
from qc.review.models import Pin
from qc.roof_years.models import KeptCapture, RoofYear
from qc.roof_years.pictures import filmstrip_of, picture_of


@extend_schema(parameters=[OpenApiParameter("bbox", required=True, description="W,S,E,N")], responses=JPEG)
@api_view()
def capture_picture(request: Request, capture_id: int) -> HttpResponse:
    """Part of one capture, from the imagery that the roof-age model saw."""
    capture = for_member(request, KeptCapture.objects.select_related("block"), capture_id)
    jpeg = picture_of(capture, Box.parse(request.query_params.get("bbox", "")))
    return HttpResponse(
        jpeg, "image/jpeg", headers={"Cache-Control": "private, max-age=86400", "Vary": "Cookie"}
    )


@extend_schema(responses=JPEG)
@api_view()
def filmstrip(request: Request, pin_id: UUID) -> HttpResponse:
    """The pin's roof in each capture, oldest first, in squares of 128 px."""
    # A contractor could tell a planted pin by its having no year.
    year = get_object_or_404(RoofYear, pin=for_ops(request, Pin, pin_id))
    return HttpResponse(filmstrip_of(year), "image/jpeg")
