from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from inference.errors import RoofpinError
from inference.roof_age.age import SolarFit
from qc.accounts.access import for_ops
from qc.accounts.models import Project
from qc.exchange.exports.files import write_export
from qc.exchange.exports.land import km2_by_state, outlines_by_area
from qc.exchange.exports.pins import count_pins
from qc.exchange.exports.selection import Selection
from qc.exchange.formats.writing import WRITERS
from qc.exchange.uploads import validated
from qc.jobs.land import as_geojson

CONTENT_TYPES = {
    ".kml": "application/vnd.google-earth.kml+xml",
    ".kmz": "application/vnd.google-earth.kmz",
    ".geojson": "application/geo+json",
    ".csv": "text/csv; charset=utf-8",
    ".gpkg": "application/geopackage+sqlite3",
    ".gpx": "application/gpx+xml",
    ".zip": "application/zip",
}


class SelectionSerializer(serializers.Serializer[None]):
    area = serializers.IntegerField(
        min_value=1, max_value=2**53, required=False, help_text="Else every area."
    )
    drafts = serializers.BooleanField(default=False, help_text="Adds unapproved pins and years, marked so.")
    houses_only = serializers.BooleanField(default=False, help_text="Leaves out other buildings.")
    fit = serializers.ListField(
        child=serializers.ChoiceField([fit.value for fit in SolarFit]), required=False
    )
    min_age_years = serializers.IntegerField(min_value=0, max_value=200, required=False)
    age_on = serializers.DateField(required=False, help_text="The date of the ages. Else today.")


class ExportSerializer(SelectionSerializer):
    file_format = serializers.ChoiceField([suffix[1:] for suffix in WRITERS], default="kml")
    pins_only = serializers.BooleanField(default=False, help_text="Leaves out the outlines of the land.")


class ExportSummarySerializer(serializers.Serializer[dict[str, object]]):
    pins = serializers.IntegerField()
    km2 = serializers.DictField(child=serializers.FloatField(), help_text="By the land's state.")
    land = serializers.JSONField(help_text="A GeoJSON FeatureCollection, with each outline's `state`.")


@extend_schema(
    parameters=[ExportSerializer],
    responses={(200, kind.partition(";")[0]): OpenApiTypes.BINARY for kind in CONTENT_TYPES.values()},
)
@api_view()
def export(request: Request, project_id: int) -> FileResponse:
    """The approved pins. KML past My Maps' limits, and a CSV with its land, come as a zip."""
    project = for_ops(request, Project, project_id)
    asked = validated(ExportSerializer(data=request.query_params))
    suffix, land = f".{asked.pop('file_format')}", not asked.pop("pins_only")
    with TemporaryDirectory() as folder:
        path = write_export(_selection(project, asked), suffix, Path(folder), land=land)
        # The open file outlives its folder.
        return FileResponse(path.open("rb"), as_attachment=True, content_type=CONTENT_TYPES[path.suffix])


@extend_schema(parameters=[SelectionSerializer], responses=ExportSummarySerializer)
@api_view()
def summary(request: Request, project_id: int) -> Response:
    """How many pins an export would hold, and how much of its land is approved."""
    project = for_ops(request, Project, project_id)
    selection = _selection(project, validated(SelectionSerializer(data=request.query_params)))
    outlines = [outline for of_area in outlines_by_area(selection).values() for outline in of_area]
    features = [
        {"type": "Feature", "geometry": as_geojson(polygon), "properties": {"name": name, "state": state}}
        for name, state, polygon, _ in outlines
    ]
    land = {"type": "FeatureCollection", "features": features}
    return Response({"pins": count_pins(selection), "km2": km2_by_state(outlines), "land": land})


def _selection(project: Project, asked: dict[str, Any]) -> Selection:
    area_id = asked.pop("area", None)
    area = project.areas.filter(pk=area_id).first() if area_id else None
    if area_id and not area:
        raise RoofpinError(f"This project has no area {area_id}.")
    return Selection(project, area, fits=set(asked.pop("fit", ())), **asked)
