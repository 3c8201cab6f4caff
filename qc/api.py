"""What endpoints share: errors, the limit on a request's size, and pictures."""

from collections.abc import Mapping
from typing import IO, Any

from django.conf import settings
from django.http import HttpResponse
from rest_framework import exceptions, parsers, views
from rest_framework.response import Response

from inference.errors import ImageryUnavailableError, RoofpinError
from inference.imagery.pictures import encode
from inference.imagery.source import Pixels


class ConflictError(RoofpinError):
    """The request is sound, but the thing it names is in the wrong state for it."""


class TooLarge(exceptions.APIException):
    status_code = 413


class LimitedJSONParser(parsers.JSONParser):
    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if parser_context and int(parser_context["request"].META.get("CONTENT_LENGTH") or 0) > limit:
            raise TooLarge(f"A request may hold at most {limit >> 20} MB of JSON.")
        try:
            return super().parse(stream, media_type, parser_context)
        except RecursionError:
            raise exceptions.ParseError("The JSON is nested too deeply.") from None


def handle_exception(error: Exception, context: dict[str, Any]) -> Response | None:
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
