"""Dashboards and pay."""

import io
from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from inference.geo import Box
from qc.accounts.access import for_ops
from qc.accounts.models import Project
from qc.approval.api.figures import DashboardSerializer
from qc.approval.api.queue import ReviewKindSerializer
from qc.approval.dashboard import Dashboard
from qc.approval.lookups import valid
from qc.approval.people import pay_rows
from qc.approval.progress_map import as_geojson, patches
from qc.jobs.models import Area
from qc.spreadsheet import write_rows


class AreaQuery(serializers.Serializer[None]):
    area = serializers.IntegerField(min_value=0, max_value=2**53, required=False, help_text="Its id.")


class MapQuery(AreaQuery, ReviewKindSerializer):
    bbox = serializers.CharField(max_length=200, required=False, help_text="W,S,E,N")


class PayQuery(AreaQuery):
    first_day = serializers.DateField()
    last_day = serializers.DateField()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["first_day"] > attrs["last_day"]:
            raise serializers.ValidationError("The first day comes after the last day.")
        return attrs


@extend_schema(parameters=[AreaQuery], responses=DashboardSerializer)
@api_view()
def progress(request: Request, project_id: int) -> Response:
    """The dashboard's figures, for the project or one area."""
    project = for_ops(request, Project, project_id)
    area = _area(project, valid(AreaQuery, request.query_params))
    return Response(DashboardSerializer(Dashboard(project, area)).data)


@extend_schema(parameters=[MapQuery], responses={(200, "application/geo+json"): OpenApiTypes.OBJECT})
@api_view()
def progress_map(request: Request, project_id: int) -> HttpResponse:
    """Land by state, as GeoJSON: a feature for each cell, or past 2,000 cells for each block."""
    project = for_ops(request, Project, project_id)
    query = valid(MapQuery, request.query_params)
    box = Box.parse(query["bbox"]) if "bbox" in query else None
    found = patches(project, _area(project, query), query["kind"], box)
    return HttpResponse(as_geojson(found), content_type="application/geo+json")


@extend_schema(parameters=[PayQuery], responses={(200, "text/csv"): OpenApiTypes.STR})
@api_view()
def pay(request: Request, project_id: int) -> HttpResponse:
    """A CSV of each person's approved work and active hours, from the first day to the last, in UTC."""
    project = for_ops(request, Project, project_id)
    query = valid(PayQuery, request.query_params)
    first, last = query["first_day"], query["last_day"]
    sheet = io.StringIO(newline="")
    write_rows(sheet, pay_rows(project, _area(project, query), first, last))
    response = HttpResponse(sheet.getvalue(), content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = f'attachment; filename="pay-{first}-to-{last}.csv"'
    return response


def _area(project: Project, query: dict[str, Any]) -> Area | None:
    return get_object_or_404(project.areas, pk=query["area"]) if "area" in query else None
