from typing import Any

from drf_spectacular.authentication import SessionScheme
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework import authentication, exceptions
from rest_framework.request import Request

from qc.accounts.models import Token, User, digest_of


class TokenAuthentication(authentication.TokenAuthentication):
    def authenticate_credentials(self, key: str) -> tuple[User, Token]:
        token = (
            Token.objects.select_related("user").filter(digest=digest_of(key), user__is_active=True).first()
        )
        if token is None:
            raise exceptions.AuthenticationFailed("This token is unknown or has been revoked.")
        return token.user, token


class SessionAuthentication(authentication.SessionAuthentication):
    """A page may outlive its login, and its work must not be saved under the next person's name."""

    def authenticate(self, request: Request) -> tuple[Any, Any] | None:
        found, opened_by = super().authenticate(request), request.headers.get("X-Page-User")
        if found and opened_by and opened_by != str(found[0].pk):
            raise exceptions.NotAuthenticated(
                "Someone else is logged in now. Log in again to save this work."
            )
        return found


class CookieScheme(SessionScheme):  # type: ignore[no-untyped-call]
    target_class = "qc.accounts.authentication.SessionAuthentication"


class TokenScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = TokenAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: object) -> dict[str, Any]:
        return {"type": "apiKey", "in": "header", "name": "Authorization", "description": "Token YOUR_TOKEN"}
