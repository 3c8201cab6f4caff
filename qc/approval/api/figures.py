"""The shape of a dashboard in the API."""

from rest_framework import serializers

from qc.approval.dashboard import Dashboard, Summary
from qc.approval.people import Account


class SummarySerializer(serializers.Serializer[Summary]):
    area = serializers.IntegerField(
        source="area.pk", allow_null=True, help_text="Null for the whole project."
    )
    cells = serializers.DictField(
        child=serializers.DictField(child=serializers.IntegerField()), help_text="By kind and state."
    )
    houses = serializers.IntegerField(source="sums.houses", help_text="In approved cells.")
    other_buildings = serializers.IntegerField(source="sums.others")
    drafted_pins = serializers.IntegerField(source="sums.drafted_pins")
    km2 = serializers.FloatField(source="sums.km2")
    approved_km2 = serializers.FloatField(source="sums.approved_km2")
    missing_km2 = serializers.FloatField(source="sums.missing_km2", help_text="With no imagery.")
    undrafted_km2 = serializers.FloatField(source="sums.undrafted_km2")
    opened_cells = serializers.IntegerField(source="sums.opened_cells", help_text="Approved after a look.")
    flagged_cells = serializers.IntegerField(source="sums.flagged_cells", help_text="Approved with a flag.")
    hours_left = serializers.FloatField(allow_null=True)
    days_left = serializers.FloatField(allow_null=True)
    precision = serializers.FloatField(allow_null=True)
    recall = serializers.FloatField(allow_null=True)


class AccountSerializer(serializers.Serializer[Account]):
    user = serializers.IntegerField(source="person.pk")
    username = serializers.CharField(source="person.username")
    kind = serializers.CharField()
    waiting = serializers.IntegerField(help_text="Cells submitted.")
    cells = serializers.IntegerField(help_text="Approved.")
    pins = serializers.IntegerField(help_text="In those cells.")
    active_hours = serializers.FloatField()
    return_rate = serializers.FloatField(allow_null=True)
    check_score = serializers.FloatField(allow_null=True)
    failing_checks = serializers.BooleanField(source="score.failing")


class DashboardSerializer(serializers.Serializer[Dashboard]):
    summary = SummarySerializer()
    areas = SummarySerializer(many=True)
    people = AccountSerializer(many=True)
