from typing import Any

from rest_framework import serializers

from inference.geo import MAX_LAT, Box
from qc.sources.files import MAX_FILES
from qc.sources.kinds import Kind
from qc.sources.models import MAX_ZOOM, MIN_ZOOM, Source, Upload

CATALOGUES = (Kind.OPENAERIALMAP.value, Kind.NAIP.value)
# What a new source must be given, by the way in which it is added.
NEEDS = {
    "upload": "upload_ids",
    "folder": "path",
    "url": "url",
    "static_maps": "key",
    "wayback": "name",
    **dict.fromkeys(CATALOGUES, "bbox"),
}


class Between(serializers.FloatField):
    def __init__(self, low: float, high: float, **options: Any) -> None:
        super().__init__(min_value=low, max_value=high, **options)

    def to_internal_value(self, data: Any) -> float:
        value = super().to_internal_value(data)
        if value != value:
            self.fail("invalid")
        return value


class BoxField(serializers.ListField):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            child=Between(-360, 360), min_length=4, max_length=4, help_text="W, S, E, N", **options
        )


class SourceSerializer(serializers.ModelSerializer[Source]):
    """Never an address or a key."""

    url = serializers.CharField(source="get_absolute_url", help_text="Its page.")
    bbox = BoxField(source="footprint.bounds")
    years = serializers.ListField(child=serializers.IntegerField())
    dated = serializers.BooleanField(help_text="Whether roof years can be drafted from it.")

    class Meta:
        model = Source
        fields = [
            *("id", "name", "kind", "url", "origin", "bbox", "m_per_px", "years", "dates", "dated", "credit"),
            *(
                "vendor",
                "licence_confirmed_at",
                "requests_per_s",
                "usd_per_1000",
                "cap_usd",
                "requests",
                "spent_usd",
            ),
        ]
        read_only_fields = fields


class SourceSettingsSerializer(serializers.Serializer[None]):
    name = serializers.CharField(max_length=100, required=False)
    credit = serializers.CharField(max_length=300, required=False, allow_blank=True)
    key = serializers.CharField(max_length=2000, required=False, help_text="Fills {apikey} in a URL.")
    secret = serializers.CharField(max_length=200, required=False, help_text="Signs Static Maps URLs.")
    requests_per_s = Between(1, 100_000, required=False)
    usd_per_1000 = Between(0, 10_000, required=False)
    cap_usd = Between(0, 10_000_000, required=False)
    licence_confirmed = serializers.BooleanField(required=False, help_text="For admins only.")


class NewSourceSerializer(SourceSettingsSerializer):
    name = serializers.CharField(max_length=100)
    way = serializers.ChoiceField(list(NEEDS))
    upload_ids = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=2**62), max_length=MAX_FILES, required=False
    )
    path = serializers.CharField(max_length=1000, required=False, help_text="A file or folder on the server.")
    url = serializers.CharField(
        max_length=4000, required=False, help_text="Tiles, TileJSON, WMS, WMTS or GeoTIFF."
    )
    layer = serializers.CharField(max_length=300, default="", help_text="Of a WMS or WMTS with several.")
    zoom = serializers.IntegerField(min_value=MIN_ZOOM, max_value=MAX_ZOOM, required=False)
    lon = Between(-180, 179.999, required=False, help_text="With lat, a place at which to try a service.")
    lat = Between(-MAX_LAT, MAX_LAT, required=False)
    bbox = BoxField(required=False)
    item_ids = serializers.ListField(
        child=serializers.CharField(max_length=300),
        max_length=2000,
        default=list,
        help_text="By default, all.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not attrs.get(needed := NEEDS[attrs["way"]]):
            raise serializers.ValidationError({needed: "This is needed for that way of adding imagery."})
        if ("lon" in attrs) != ("lat" in attrs):
            raise serializers.ValidationError("Give both lon and lat, or neither.")
        return attrs


class SearchSerializer(serializers.Serializer[None]):
    catalogue = serializers.ChoiceField(CATALOGUES)
    bbox = BoxField()

    def validate_bbox(self, edges: list[float]) -> Box:
        return Box(*edges).checked()


class ItemSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    title = serializers.CharField()
    year = serializers.IntegerField()
    taken = serializers.DateField()
    credit = serializers.CharField()
    m_per_px = serializers.FloatField(source="file.m_per_px")
    bbox = BoxField(source="file.outline.bounds")


class UploadSerializer(serializers.Serializer[Upload]):
    id = serializers.IntegerField(read_only=True)
    name = serializers.CharField(max_length=300, help_text="With a folder such as 2020/ for a dated capture.")
    size = serializers.IntegerField(min_value=1, max_value=2**62)
    stamp = serializers.CharField(
        max_length=100,
        default="",
        help_text="Such as its time of change. The same name, size and stamp resume.",
    )
    received = serializers.IntegerField(read_only=True)


class OffsetSerializer(serializers.Serializer[None]):
    offset = serializers.IntegerField(min_value=0, max_value=2**62)


class YearSerializer(serializers.Serializer[None]):
    year = serializers.IntegerField(min_value=1900, max_value=2100, default=None)
