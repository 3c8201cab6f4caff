from rest_framework import serializers

from qc.jobs.models import Worker
from qc.learning.models import Comparison, LabelSet, Model, Promotion, TrainingRun
from qc.review.models import ReviewKind

MAX_STEPS = 20_000


class KindSerializer(serializers.Serializer[None]):
    kind = serializers.ChoiceField(ReviewKind.choices, default=ReviewKind.PINS)


class TrainingSerializer(KindSerializer):
    steps = serializers.IntegerField(
        min_value=1,
        max_value=MAX_STEPS,
        allow_null=True,
        default=None,
        help_text="By default, a few minutes' worth.",
    )


class LoopChangeSerializer(KindSerializer):
    every_cells = serializers.IntegerField(
        min_value=0,
        max_value=1_000_000,
        required=False,
        help_text="Train after this many approved cells. 0 is off.",
    )
    lenders = serializers.ListField(
        child=serializers.IntegerField(min_value=0, max_value=2**53),
        max_length=1000,
        required=False,
        help_text="Ids of the projects whose labels this one may train on. Admins only.",
    )


class OverrideSerializer(serializers.Serializer[None]):
    override = serializers.CharField(
        max_length=500,
        allow_blank=True,
        default="",
        help_text="The reason for promoting a model that is worse.",
    )


class ModelFileSerializer(serializers.Serializer[None]):
    file = serializers.FileField()


class LoopSerializer(serializers.Serializer[object]):
    active = serializers.IntegerField(
        source="loop.active_id", allow_null=True, help_text="Null: the shipped model."
    )
    every_cells = serializers.IntegerField(source="loop.every_cells")
    new_cells = serializers.IntegerField(help_text="Approved since the last training.")
    shortage = serializers.CharField(allow_blank=True, help_text="What training still needs.")
    outdated_cells = serializers.IntegerField(help_text="How many a redraft would take.")


class DaySerializer(serializers.Serializer[object]):
    day = serializers.DateField()
    region = serializers.CharField()
    model_id = serializers.IntegerField(allow_null=True)
    roofs = serializers.IntegerField()
    corrections = serializers.IntegerField()


class RedraftSerializer(serializers.Serializer[object]):
    job_id = serializers.IntegerField(
        allow_null=True, help_text="Null for years, which their own jobs redraft."
    )
    url = serializers.CharField(help_text="The page that shows it.")


class LabelSetSerializer(serializers.ModelSerializer[LabelSet]):
    class Meta:
        model = LabelSet
        fields = ["id", "kind", "created_at", "counts"]


class TrainingRunSerializer(serializers.ModelSerializer[TrainingRun]):
    url = serializers.CharField(source="get_absolute_url", help_text="Its page.")
    can_resume = serializers.BooleanField()
    workers = serializers.SerializerMethodField(help_text="How many training workers are alive.")

    class Meta:
        model = TrainingRun
        fields = [
            *("id", "url", "kind", "trains", "state", "done", "error", "can_resume", "workers"),
            *("parent", "label_set", "model", "steps", "cpu_seconds", "curve", "log", "created_at"),
        ]

    def get_workers(self, run: TrainingRun) -> int:
        return Worker.alive("training").count()


class ComparisonSerializer(serializers.ModelSerializer[Comparison]):
    class Meta:
        model = Comparison
        fields = ["against", "label_set", "scores", "objection"]


class ModelSerializer(serializers.ModelSerializer[Model]):
    url = serializers.CharField(source="get_absolute_url", help_text="Its page.")
    comparisons = ComparisonSerializer(many=True, help_text="Newest first.")
    runs = serializers.PrimaryKeyRelatedField[TrainingRun](many=True, read_only=True)

    class Meta:
        model = Model
        fields = ["id", "url", "kind", "name", "ready", "parent", "label_set", "info", "comparisons", "runs"]


class PromotionSerializer(serializers.ModelSerializer[Promotion]):
    class Meta:
        model = Promotion
        fields = ["model", "previous", "is_rollback", "objection", "override", "created_at"]
