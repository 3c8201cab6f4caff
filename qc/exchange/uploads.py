"""Files that arrive in a request."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view, parser_classes
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from qc.accounts.access import for_ops
from qc.accounts.models import Project
from qc.exchange.formats.areas import MAX_RADIUS_M, MIN_RADIUS_M, read_areas
from qc.exchange.formats.errors import PinFileError
from qc.exchange.formats.opening import ARCHIVES, READERS
from qc.exchange.formats.records import Answers, Skipped
from qc.jobs.land import as_geojson
from qc.parsers import TooLarge

SUFFIXES = [*(suffix for suffix in READERS if suffix != ".shp"), *ARCHIVES]


class AnswersSerializer(serializers.Serializer[None]):
    """Needed only for a file that can be read in more than one way."""

    crs = serializers.RegexField(
        r"^(?i:EPSG:)?\d{4,6}$", allow_blank=True, default="", help_text="EPSG:32645"
    )
    order = serializers.ChoiceField(["lon,lat", "lat,lon"], allow_blank=True, default="")
    lon_column = serializers.CharField(max_length=500, allow_blank=True, default="")
    lat_column = serializers.CharField(max_length=500, allow_blank=True, default="")
    date_column = serializers.CharField(max_length=500, allow_blank=True, default="", help_text="Of permits.")
    encoding = serializers.CharField(max_length=20, allow_blank=True, default="")
    layer = serializers.CharField(max_length=500, allow_blank=True, default="")


class PinFileSerializer(serializers.Serializer[None]):
    file = serializers.FileField(max_length=200)


class AreasFileSerializer(PinFileSerializer, AnswersSerializer):
    radius_m = serializers.FloatField(min_value=MIN_RADIUS_M, max_value=MAX_RADIUS_M, default=1000)


def checked_upload(kind: type[PinFileSerializer], request: Request) -> dict[str, Any]:
    if int(request.META.get("CONTENT_LENGTH") or 0) > settings.MAX_PIN_FILE_MB << 20:
        raise TooLarge(f"A pin file may take {settings.MAX_PIN_FILE_MB:,} MB at most. Zip or split it.")
    return validated(kind(data=request.data))


def validated(serializer: serializers.Serializer[None]) -> dict[str, Any]:
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


def suffix_of(name: str) -> str:
    """Both of a name such as `footprints.csv.gz`. It is all of a user's file name that reaches a disk."""
    found = re.search(r"(\.[a-z]{1,9})?\.gz$|\.[a-z]+$", name.lower())
    if found and found[0] == ".shp":
        raise PinFileError("A shapefile has several parts. Zip the .shp, .shx, .dbf and .prj together.")
    if not found or not found[0].endswith(tuple(SUFFIXES)):
        raise PinFileError(f"Cannot read {name}. Save it as one of: {', '.join(SUFFIXES)}.")
    return found[0]


@extend_schema(request={"multipart/form-data": AreasFileSerializer}, responses=OpenApiTypes.OBJECT)
@api_view(["POST"])
@parser_classes([MultiPartParser])
def areas(request: Request, project_id: int) -> Response:
    """Boundaries, or circles around listed places, as GeoJSON to submit a job with. Nothing is stored."""
    for_ops(request, Project, project_id)
    asked = checked_upload(AreasFileSerializer, request)
    upload, radius_m = asked.pop("file"), asked.pop("radius_m")
    with TemporaryDirectory() as folder:
        path = Path(folder, f"Area{suffix_of(upload.name)}")
        with path.open("wb") as file:
            file.writelines(upload.chunks())
        found = read_areas(path, radius_m, Answers(**asked), _refuse)
    features = [
        {"type": "Feature", "geometry": as_geojson(land), "properties": {"name": name, "region": region}}
        for name, land, region in found
    ]
    return Response({"type": "FeatureCollection", "features": features})


def _refuse(skipped: Skipped) -> None:
    """A village that is dropped from a job would not be missed until far too late."""
    raise PinFileError(f"Mend or remove {skipped.where}: {skipped.reason}.")
