from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from qc.accounts.access import projects_of, user_of
from qc.accounts.models import Project


class ProjectSerializer(serializers.ModelSerializer[Project]):
    role = serializers.SerializerMethodField()

    class Meta:
        model = Project
        fields = ["id", "name", "instructions", "role"]

    def get_role(self, project: Project) -> str | None:
        return user_of(self.context["request"]).role_in(project.pk)


@extend_schema(responses=ProjectSerializer(many=True))
@api_view()
def projects(request: Request) -> Response:
    """Your projects, with your role in each."""
    return Response(
        ProjectSerializer(projects_of(user_of(request)), many=True, context={"request": request}).data
    )
