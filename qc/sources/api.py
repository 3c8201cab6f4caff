from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer

from inference.geo import Box, Tile
from qc.accounts.access import for_ops, require_admin, user_of
from qc.accounts.models import Project
from qc.api import picture_response
from qc.parsers import TooLarge
from qc.sources import files, services, uploads
from qc.sources.map_tiles import map_tile
from qc.sources.models import Source, Upload
from qc.sources.removing import discarding, remove
from qc.sources.serializers import (
    ItemSerializer,
    NewSourceSerializer,
    OffsetSerializer,
    SearchSerializer,
    SourceSerializer,
    SourceSettingsSerializer,
    UploadSerializer,
    YearSerializer,
)

SETTINGS = ("name", "credit", "key", "secret", "requests_per_s", "usd_per_1000", "cap_usd")


@extend_schema(methods=["GET"], responses=SourceSerializer(many=True))
@extend_schema(methods=["POST"], request=NewSourceSerializer, responses={201: SourceSerializer})
@api_view(["GET", "POST"])
def sources(request: Request, project_id: int) -> Response:
    """Lists the project's sources, or adds one. Imagery that cannot be read is refused with the reason."""
    project = for_ops(request, Project, project_id)
    if request.method == "GET":
        return Response(SourceSerializer(project.sources.order_by("-pk"), many=True).data)
    given = _valid(NewSourceSerializer(data=request.data))
    source = Source(project=project, zoom=given.get("zoom"), **{k: given[k] for k in SETTINGS if k in given})
    if given.get("licence_confirmed"):
        services.confirm_licence(source, require_admin(request))
    with discarding(source):
        _add(source, given)
    return Response(SourceSerializer(source).data, status=201)


def _add(source: Source, given: dict[str, Any]) -> Source:
    place = (given["lon"], given["lat"]) if "lon" in given else None
    match given["way"]:
        case "upload":
            return uploads.add_uploads(source, given["upload_ids"])
        case "folder":
            return files.add_server_path(source, given["path"])
        case "url":
            return services.add_address(source, given["url"], given["layer"], place)
        case "static_maps":
            return services.add_static_maps(source, place)
        case "wayback":
            return services.add_wayback(source, place)
    return services.add_catalogue(source, given["way"], Box(*given["bbox"]).checked(), given["item_ids"])


@extend_schema(methods=["GET"], responses=SourceSerializer)
@extend_schema(methods=["PATCH"], request=SourceSettingsSerializer, responses=SourceSerializer)
@extend_schema(methods=["DELETE"], responses={204: None})
@api_view(["GET", "PATCH", "DELETE"])
def source(request: Request, source_id: int) -> Response:
    """Shows or changes a source, or removes one that no job has used."""
    source = for_ops(request, Source, source_id)
    if request.method != "GET" and source.vendor and not user_of(request).is_superuser:
        raise PermissionDenied("Only an admin can change a licensed source.")
    if request.method == "DELETE":
        remove(source)
        return Response(status=204)
    if request.method == "PATCH":
        given = _valid(SourceSettingsSerializer(data=request.data))
        changed = [name for name in SETTINGS if name in given]
        for name in changed:
            setattr(source, name, given[name])
        if given.get("licence_confirmed") not in (None, bool(source.licence_confirmed_at)):
            admin = require_admin(request)
            services.confirm_licence(source, admin if given["licence_confirmed"] else None)
            changed += ["licence_confirmed_by", "licence_confirmed_at"]
        # Workers are counting requests in the same row.
        source.save(update_fields=changed)
    return Response(SourceSerializer(source).data)


@extend_schema(parameters=[YearSerializer], responses={(200, "image/*"): OpenApiTypes.BINARY, 204: None})
@api_view()
def tile(request: Request, source_id: int, z: int, x: int, y: int) -> HttpResponse:
    """A map tile of the source's newest imagery, or of one year's. For ops only."""
    source = for_ops(request, Source, source_id)
    if z > 22 or max(x, y) >> z:
        raise Http404("There is no such tile.")
    year = _valid(YearSerializer(data=request.query_params))["year"]
    return picture_response(map_tile(source, Tile(z, x, y), year))


@extend_schema(request=SearchSerializer, responses=ItemSerializer(many=True))
@api_view(["POST"])
def search(request: Request, project_id: int) -> Response:
    """Open imagery over a box, newest first."""
    for_ops(request, Project, project_id)
    given = _valid(SearchSerializer(data=request.data))
    return Response(ItemSerializer(services.search(given["catalogue"], given["bbox"]), many=True).data)


@extend_schema(request=UploadSerializer, responses=UploadSerializer)
@api_view(["POST"])
def begin_upload(request: Request, project_id: int) -> Response:
    """Announces a file. Send its bytes from `received` on, then add a source with the upload's id."""
    project = for_ops(request, Project, project_id)
    return Response(
        UploadSerializer(uploads.begin(project, **_valid(UploadSerializer(data=request.data)))).data
    )


@extend_schema(
    parameters=[OffsetSerializer],
    request={"application/octet-stream": OpenApiTypes.BINARY},
    responses=UploadSerializer,
)
@api_view(["PUT"])
def upload_piece(request: Request, upload_id: int) -> Response:
    """Up to 8 MB of a file, which start at `offset`."""
    upload = for_ops(request, Upload, upload_id)
    offset = _valid(OffsetSerializer(data=request.query_params))["offset"]
    piece = request.stream.read(uploads.MAX_PIECE_BYTES + 1) if request.stream else b""
    if len(piece) > uploads.MAX_PIECE_BYTES:
        raise TooLarge("A piece may hold at most 8 MB.")
    uploads.write(upload, offset, piece)
    return Response(UploadSerializer(upload).data)


def _valid(serializer: Serializer[Any]) -> dict[str, Any]:
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)
