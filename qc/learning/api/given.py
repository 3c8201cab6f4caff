from typing import Any

from rest_framework.request import Request
from rest_framework.serializers import Serializer


def given(request: Request, serializer: type[Serializer[None]]) -> dict[str, Any]:
    """The checked query of a GET, or body of anything else."""
    sent = serializer(data=request.query_params if request.method == "GET" else request.data)
    sent.is_valid(raise_exception=True)
    return dict(sent.validated_data)
