from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

View = Callable[[HttpRequest], HttpResponseBase]

POLICY = (
    "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
TEXT_TYPES = ("text/", "application/json", "application/geo+json", "image/svg")


def content_security_policy(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response.setdefault("Content-Security-Policy", POLICY)
        return response

    return middleware


def allow_street_map(response: HttpResponse) -> HttpResponse:
    """For a page whose overview map offers OpenStreetMap."""
    response["Content-Security-Policy"] = POLICY.replace("img-src", "img-src https://tile.openstreetmap.org")
    return response


class TextGZipMiddleware(GZipMiddleware):
    """Pictures and archives are compressed already."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.get("Content-Type", "").startswith(TEXT_TYPES):
            return super().process_response(request, response)
        return response


def client_address(request: HttpRequest) -> str:
    """Behind our own proxy, the address that it added. Anywhere else that header could be forged."""
    forwarded = request.headers.get("X-Forwarded-For", "") if settings.DOMAIN else ""
    return forwarded.rpartition(",")[2].strip() or str(request.META.get("REMOTE_ADDR", ""))
