from collections import deque
from contextlib import suppress
from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view, parser_classes
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from inference.errors import RoofpinError
from qc.accounts.access import for_ops, user_of
from qc.accounts.models import Project
from qc.exchange.formats.errors import AmbiguousFileError, NoPinsError
from qc.exchange.formats.records import Skipped
from qc.exchange.imports import stages
from qc.exchange.imports.comparing import compare
from qc.exchange.imports.preview import Preview, preview_of
from qc.exchange.imports.rows import rows_of
from qc.exchange.imports.serializers import (
    ImportSerializer,
    PreviewSerializer,
    ReadingSerializer,
    StoringSerializer,
    with_counts,
)
from qc.exchange.models import Import, Purpose
from qc.exchange.uploads import PinFileSerializer, checked_upload, validated
from qc.jobs.serializers import PlaceSerializer
from qc.spreadsheet import write_rows


@extend_schema(methods=["GET"], responses=ImportSerializer(many=True))
@extend_schema(
    methods=["POST"], request={"multipart/form-data": PinFileSerializer}, responses={201: ImportSerializer}
)
@api_view(["GET", "POST"])
@parser_classes([MultiPartParser])
def imports(request: Request, project_id: int) -> Response:
    """Lists the project's imports, newest first, or uploads a file to preview and then store."""
    project = for_ops(request, Project, project_id)
    if request.method == "POST":
        upload = checked_upload(PinFileSerializer, request)["file"]
        return _detail(stages.begin(project, user_of(request), upload), status=201)
    return Response(ImportSerializer(with_counts(project.imports.order_by("-pk")), many=True).data)


@extend_schema(methods=["GET"], responses=ImportSerializer)
@extend_schema(methods=["DELETE"], responses={204: None})
@api_view(["GET", "DELETE"])
def one_import(request: Request, import_id: int) -> Response:
    """How far an import has come. DELETE discards one that has only been previewed."""
    imported = for_ops(request, Import, import_id)
    if request.method == "GET":
        return _detail(imported)
    stages.discard(stages.in_preview(imported))
    return Response(status=204)


@extend_schema(request=ReadingSerializer, responses=PreviewSerializer)
@api_view(["POST"])
def preview(request: Request, import_id: int) -> Response:
    """Reads the whole file and says what storing it would do. A file that is ambiguous gets a question."""
    imported = for_ops(request, Import, import_id)
    row, asked = stages.in_preview(imported), validated(ReadingSerializer(data=request.data))
    row.update(row_count=0, **asked)
    imported.refresh_from_db()
    try:
        found = preview_of(imported)
    except AmbiguousFileError as question:
        found = Preview(question=question)
    # A slow preview must not vouch for what a later one asked.
    same = row.filter(purpose=imported.purpose, answers=imported.answers)
    same.update(row_count=found.rows, skipped_count=found.skipped_count)
    return Response(PreviewSerializer(found).data)


@extend_schema(responses={(200, "text/csv"): OpenApiTypes.STR})
@api_view()
def skipped(request: Request, import_id: int) -> HttpResponse:
    """Every skipped row, with its reason."""
    imported = for_ops(request, Import, import_id)
    rows: list[Skipped] = []
    with suppress(NoPinsError):
        if imported.purpose == Purpose.CORRECTIONS:
            compare(imported, rows.append)
        else:
            deque(rows_of(imported, rows.append), maxlen=0)
    headers = {"Content-Disposition": 'attachment; filename="skipped.csv"'}
    response = HttpResponse(content_type="text/csv; charset=utf-8", headers=headers)
    write_rows(response, [Skipped._fields, *rows])
    return response


@extend_schema(request=StoringSerializer, responses={202: ImportSerializer})
@api_view(["POST"])
def store(request: Request, import_id: int) -> Response:
    """Has a worker store the file as it was last previewed. It is done when `busy` is false."""
    imported = for_ops(request, Import, import_id)
    asked = validated(StoringSerializer(data=request.data))
    shift = {name: asked[name] for name in asked.keys() & {"east_m", "north_m"}}
    stages.ask_to_store(imported, **shift, **_needed_for_purpose(imported, asked))
    return _detail(imported, status=202)


@extend_schema(request=None, responses={202: ImportSerializer})
@api_view(["POST"])
def undo(request: Request, import_id: int) -> Response:
    """Has a worker take the import back. Cells in which people have since worked stay, as `cells` counts."""
    imported = for_ops(request, Import, import_id)
    stages.ask_to_undo(imported)
    return _detail(imported, status=202)


def _needed_for_purpose(imported: Import, asked: dict[str, Any]) -> dict[str, object]:
    if imported.purpose == Purpose.SITES:
        source = imported.project.sources.filter(pk=asked.get("source_id", 0)).first()
        if source is None or not source.dated:
            raise RoofpinError("Sites need imagery with captures of two years or more. Choose it.")
        return {"source": source}
    if imported.purpose != Purpose.FIELD_TAGS:
        return {}
    if "complete" in asked:
        place = PlaceSerializer(data={"name": "The tagged land", "geometry": asked["complete"]})
        place.is_valid(raise_exception=True)
        return {"complete": place.validated_data.land}
    area = imported.project.areas.filter(pk=asked.get("complete_area_id", 0)).first()
    if area is None:
        raise RoofpinError("Say where every roof was tagged: choose an area, or draw the land.")
    return {"complete": area.land}


def _detail(imported: Import, status: int = 200) -> Response:
    return Response(ImportSerializer(with_counts(Import.objects.all()).get(pk=imported.pk)).data, status)
