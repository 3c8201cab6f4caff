import math
from typing import Any

from django.db.models import Count, OuterRef, QuerySet, Subquery, Sum
from django.db.models.functions import Coalesce
from rest_framework import serializers

from qc.exchange.imports.preview import Preview
from qc.exchange.models import Filing, Import, Purpose, Waiting
from qc.exchange.uploads import AnswersSerializer

MAX_SHIFT_M = 200


class ShiftSerializer(serializers.Serializer[None]):
    east_m = serializers.FloatField(min_value=-MAX_SHIFT_M, max_value=MAX_SHIFT_M, required=False)
    north_m = serializers.FloatField(min_value=-MAX_SHIFT_M, max_value=MAX_SHIFT_M, required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if math.isnan(attrs.get("east_m", 0) + attrs.get("north_m", 0)):
            raise serializers.ValidationError("A shift is a number of metres.")
        return attrs


class ReadingSerializer(ShiftSerializer):
    purpose = serializers.ChoiceField(Purpose.choices, required=False)
    answers = AnswersSerializer(required=False)


class StoringSerializer(ShiftSerializer):
    source_id = serializers.IntegerField(
        min_value=1, max_value=2**53, required=False, help_text="For sites: imagery with dated captures."
    )
    complete_area_id = serializers.IntegerField(
        min_value=1, max_value=2**53, required=False, help_text="For field tags: where every roof was tagged."
    )
    complete = serializers.DictField(required=False, help_text="Or that land as a GeoJSON polygon.")


class SkippedSerializer(serializers.Serializer[object]):
    where = serializers.CharField()
    reason = serializers.CharField()


class FirstPinSerializer(serializers.Serializer[object]):
    name = serializers.CharField()
    attributes = serializers.DictField()


class QuestionSerializer(serializers.Serializer[object]):
    text = serializers.CharField()
    topic = serializers.CharField(help_text="The answer that is needed. `columns` means both columns.")
    choices = serializers.ListField(child=serializers.CharField())


class PreviewSerializer(serializers.Serializer[Preview]):
    question = QuestionSerializer(allow_null=True, help_text="If there is one, answer it and preview again.")
    rows = serializers.IntegerField(help_text="How many pins, permits or corrections would be stored.")
    first = FirstPinSerializer(allow_null=True)
    counts = serializers.DictField(child=serializers.IntegerField(), help_text="What would become of them.")
    offset_m = serializers.ListField(
        child=serializers.FloatField(),
        allow_null=True,
        help_text="A further shift, east and north, that fits the project's pins.",
    )
    dots = serializers.JSONField(help_text="`lon` and `lat` of up to 50,000 of them.")
    skipped = SkippedSerializer(many=True, help_text="The first 500.")
    skipped_count = serializers.IntegerField()
    corrections = serializers.JSONField()


class ImportSerializer(serializers.ModelSerializer[Import]):
    busy = serializers.BooleanField()
    pins = serializers.IntegerField(help_text="Pins that it has made.")
    cells = serializers.IntegerField(source="cell_count", help_text="Cells that it has changed.")
    waiting = serializers.IntegerField(source="waiting_count", help_text="Rows that have no cell yet.")
    state = serializers.CharField()

    class Meta:
        model = Import
        fields = [
            "id",
            "name",
            "purpose",
            "stage",
            "state",
            "busy",
            "error",
            "created_at",
            "east_m",
            "north_m",
        ]
        fields += ["row_count", "skipped_count", "pins", "cells", "waiting", "clashes", "job"]


def with_counts(imports: QuerySet[Import]) -> QuerySet[Import]:
    def total(rows: QuerySet[Any], aggregate: Sum | Count) -> Coalesce:
        own = rows.filter(imported=OuterRef("pk")).values("imported")
        return Coalesce(Subquery(own.annotate(total=aggregate).values("total")), 0)

    return imports.annotate(
        pins=total(Filing.objects.all(), Sum("pin_count")),
        cell_count=total(Filing.objects.all(), Count("cell", distinct=True)),
        waiting_count=total(Waiting.objects.all(), Sum("row_count")),
    )
