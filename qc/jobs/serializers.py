import json
from typing import Any

import shapely
from rest_framework import serializers

from inference.errors import InvalidBoxError
from inference.geo import Box
from qc.accounts.models import Project
from qc.jobs.claims import UNFINISHED, WorkState
from qc.jobs.land import solid
from qc.jobs.models import Worker
from qc.jobs.planning import Place
from qc.jobs.progress import Progress, faults_of
from qc.jobs.submitting import Order, drafting_seconds
from qc.sources.models import Source

MAX_AREAS = 1000
MAX_CORNERS = 100_000


class PlaceSerializer(serializers.Serializer[Place]):
    name = serializers.CharField(max_length=100)
    bbox = serializers.ListField(
        child=serializers.FloatField(), min_length=4, max_length=4, required=False, help_text="W, S, E, N"
    )
    geometry = serializers.DictField(required=False, help_text="A GeoJSON Polygon or MultiPolygon.")
    region = serializers.CharField(max_length=100, allow_blank=True, default="")
    priority = serializers.IntegerField(min_value=-100, max_value=100, default=0)

    def validate(self, attrs: dict[str, Any]) -> Place:
        if ("bbox" in attrs) == ("geometry" in attrs):
            raise serializers.ValidationError("Give each area either a bbox or a geometry.")
        land = solid(
            Box(*attrs["bbox"]).checked().polygon if "bbox" in attrs else _outline(attrs["geometry"])
        )
        if land.is_empty:
            raise InvalidBoxError(f"{attrs['name']} is empty: it encloses no land.")
        return Place(attrs["name"], land, attrs["region"], attrs["priority"])


def _outline(geometry: dict[str, Any]) -> shapely.Geometry:
    land = shapely.from_geojson(json.dumps(geometry), on_invalid="ignore")
    if not isinstance(land, shapely.Polygon | shapely.MultiPolygon) or land.is_empty:
        raise InvalidBoxError("An area's geometry must be a closed GeoJSON Polygon or MultiPolygon.")
    if shapely.get_num_coordinates(land) > MAX_CORNERS:
        raise InvalidBoxError(f"An outline may have at most {MAX_CORNERS:,} corners. Simplify it.")
    Box(*land.bounds).checked()
    return shapely.make_valid(shapely.force_2d(land), method="structure")


class OrderSerializer(serializers.Serializer[Order]):
    name = serializers.CharField(max_length=100, required=False, help_text="By default, the first area's.")
    source_id = serializers.IntegerField(allow_null=True, default=None, help_text="Drafts pins from it.")
    years_source_id = serializers.IntegerField(
        allow_null=True, default=None, help_text="Drafts roof years from its dated captures."
    )
    areas = serializers.ListField(child=PlaceSerializer(), min_length=1, max_length=MAX_AREAS)

    def order_for(self, project: Project) -> Order:
        self.is_valid(raise_exception=True)
        given = self.validated_data
        source, years_source = (_source(project, given[key]) for key in ("source_id", "years_source_id"))
        if not source and not years_source:
            raise serializers.ValidationError(
                {"detail": "Choose imagery for pins, for roof years or for both."}
            )
        first, *more = given["areas"]
        name = given.get("name") or (f"{first.name[:80]} and {len(more)} more" if more else first.name)
        return Order(name, given["areas"], source, years_source)


def _source(project: Project, source_id: int | None) -> Source | None:
    if source_id is None:
        return None
    source = project.sources.filter(pk=source_id).first()
    if source is None:
        raise serializers.ValidationError({"detail": f"This project has no source {source_id}."})
    return source


class EstimateSerializer(serializers.Serializer[object]):
    km2 = serializers.FloatField()
    covered_km2 = serializers.FloatField(help_text="Land that earlier jobs cover, which is left out.")
    outside_imagery_km2 = serializers.FloatField()
    blocks = serializers.IntegerField()
    tiles = serializers.IntegerField(help_text="Of 256 px.")
    seconds = serializers.FloatField()
    cost = serializers.FloatField(help_text="In USD, for a paid source.")


class JobSerializer(serializers.Serializer[Progress]):
    id = serializers.IntegerField(source="job.pk")
    name = serializers.CharField(source="job.name")
    url = serializers.CharField(source="job.get_absolute_url", help_text="Its page.")
    created_at = serializers.DateTimeField(source="job.created_at")
    state = serializers.ChoiceField(WorkState.choices)
    percent = serializers.IntegerField()
    blocks = serializers.DictField(child=serializers.IntegerField(), help_text="Counts by state.")
    km2 = serializers.DictField(child=serializers.FloatField(), help_text="Land by state.")
    pins = serializers.IntegerField(help_text="As drafted.")
    can_retry = serializers.BooleanField()


class JobDetailSerializer(JobSerializer):
    faults = serializers.SerializerMethodField()
    seconds_left = serializers.SerializerMethodField()
    workers = serializers.SerializerMethodField(help_text="How many drafting workers are alive.")

    def get_faults(self, progress: Progress) -> list[dict[str, Any]]:
        return faults_of(progress.job)

    def get_seconds_left(self, progress: Progress) -> float:
        return drafting_seconds(progress.job.project, sum(progress.km2.get(state, 0) for state in UNFINISHED))

    def get_workers(self, progress: Progress) -> int:
        return Worker.alive("drafting").count()
