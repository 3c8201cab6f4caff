from typing import Any

from django.db import transaction
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from qc.accounts.access import for_ops
from qc.accounts.models import Project, User
from qc.approval.areas import assignable, in_serving_order
from qc.jobs.models import Area


class Assignee(serializers.SlugRelatedField[User]):
    default_error_messages = {"does_not_exist": "Nobody called {value} is an active member of this project."}

    def get_queryset(self) -> Any:
        area = self.root.instance
        return assignable(area.project) if isinstance(area, Area) else User.objects.none()

    def to_internal_value(self, data: Any) -> User:
        return super().to_internal_value(serializers.CharField().run_validation(data))


class AreaSerializer(serializers.ModelSerializer[Area]):
    assignees = Assignee(
        slug_field="username", many=True, help_text="Usernames. With none, the area is in the pool."
    )

    class Meta:
        model = Area
        fields = ["id", "name", "region", "priority", "assignees"]


@extend_schema(responses=AreaSerializer(many=True))
@api_view()
def areas(request: Request, project_id: int) -> Response:
    """The project's areas, highest priority first."""
    project = for_ops(request, Project, project_id)
    return Response(AreaSerializer(in_serving_order(project), many=True).data)


@extend_schema(request=AreaSerializer, responses=AreaSerializer)
@api_view(["PATCH"])
@transaction.atomic
def area(request: Request, area_id: int) -> Response:
    """Renames or assigns an area, or sets its region or priority."""
    changed = AreaSerializer(for_ops(request, Area, area_id), data=request.data, partial=True)
    changed.is_valid(raise_exception=True)
    changed.save()
    return Response(changed.data)
