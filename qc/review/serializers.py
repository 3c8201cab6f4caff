import math
from typing import Any

from rest_framework import serializers

from qc.review.models import Review, ReviewKind
from qc.review.serving import MAX_SHEET

MAX_EDITS = 500
MAX_IDS = 1000
MAX_EDIT_S = 600


def _id(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=0, max_value=2**53, **options)


class ChangeSerializer(serializers.Serializer[None]):
    """Its validated data are the arguments of a Change."""

    id = serializers.UUIDField(help_text="Made by the sender, so that a resend changes nothing.")
    action = serializers.RegexField("^[a-z_]{1,20}$")
    pin = serializers.UUIDField(allow_null=True, default=None)
    after = serializers.DictField(allow_null=True, default=None)
    seconds = serializers.FloatField(min_value=0, default=0, help_text="Active time since the last edit.")

    def validate_seconds(self, seconds: float) -> float:
        return min(seconds, MAX_EDIT_S) if math.isfinite(seconds) else 0


class ReviewChangeSerializer(ChangeSerializer):
    review = _id()
    age_s = serializers.IntegerField(
        min_value=0, max_value=10**9, default=0, help_text="How long ago the edit was made."
    )


class EditsSerializer(serializers.Serializer[None]):
    edits = serializers.ListField(child=ReviewChangeSerializer(), max_length=MAX_EDITS, default=list)
    renew = serializers.ListField(child=_id(), max_length=MAX_IDS, default=list, help_text="Reviews in hand.")


class ReceiptSerializer(serializers.Serializer[None]):
    id = serializers.UUIDField()
    outcome = serializers.ChoiceField(["applied", "clashed", "refused"])
    detail = serializers.CharField(allow_blank=True)


class ReceiptsSerializer(serializers.Serializer[None]):
    receipts = ReceiptSerializer(many=True)
    lost = serializers.ListField(child=_id(), help_text="The reviews that could not be renewed.")


class LeaseSerializer(serializers.Serializer[None]):
    kind = serializers.ChoiceField(ReviewKind.choices, default=ReviewKind.PINS)
    sheet_size = serializers.IntegerField(min_value=1, max_value=MAX_SHEET, default=10)
    known = serializers.ListField(
        child=_id(), max_length=MAX_IDS, default=list, help_text="Reviews to leave out."
    )


class SubmissionsQuery(serializers.Serializer[None]):
    kind = serializers.ChoiceField(ReviewKind.choices, default=ReviewKind.PINS)
    skip = serializers.IntegerField(min_value=0, max_value=10**7, default=0)


class SubmissionSerializer(serializers.ModelSerializer[Review]):
    area = serializers.CharField(source="area.name")
    cell = serializers.IntegerField(source="cell_id")

    class Meta:
        model = Review
        fields = ["id", "area", "cell", "submitted_at"]
