"""What endpoints share: errors and pictures."""

from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import HttpResponse
from rest_framework import views
from rest_framework.response import Response

from inference.errors import ImageryUnavailableError, RoofpinError
from inference.imagery.pictures import encode
from inference.imagery.source import Pixels


class ConflictError(RoofpinError):
    """The request is sound, but the thing it names is in the wrong state for it."""


def handle_exception(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, RequestDataTooBig):
        limit_mb = settings.DATA_UPLOAD_MAX_MEMORY_SIZE >> 20
        return Response({"detail": f"A request may hold at most {limit_mb} MB of JSON."}, status=413)
    if isinstance(error, ConflictError):
        return Response({"detail": str(error)}, status=409)
    if isinstance(error, RoofpinError):
        return Response(
            {"detail": str(error)}, status=424 if isinstance(error, ImageryUnavailableError) else 400
        )
    return views.exception_handler(error, context)


def picture_response(pixels: Pixels) -> HttpResponse:
    """A whole picture may be cached by the browser. One with gaps may yet be filled in."""
    if not pixels.valid.any():
        return HttpResponse(status=204)
    content, content_type = encode(pixels)
    caching = "private, max-age=86400" if pixels.valid.all() else "no-store"
    return HttpResponse(content, content_type=content_type, headers={"Cache-Control": caching})
