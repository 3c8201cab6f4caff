from collections.abc import Mapping
from typing import IO, Any

from rest_framework import exceptions, parsers


class TooLarge(exceptions.APIException):
    status_code = 413


class LimitedJSONParser(parsers.JSONParser):
    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        try:
            return super().parse(stream, media_type, parser_context)
        except RecursionError:
            raise exceptions.ParseError("The JSON is nested too deeply.") from None
