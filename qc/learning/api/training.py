from django.http import StreamingHttpResponse
from django.urls import reverse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from qc.accounts.access import for_ops, require_admin, user_of
from qc.accounts.models import Project
from qc.learning import redrafting, runs, serializers
from qc.learning.api.given import given
from qc.learning.downloads import label_set_download
from qc.learning.labels.freezing import freeze
from qc.learning.loops import change_loop, standing_of
from qc.learning.models import LabelSet, TrainingRun
from qc.learning.serializers import KindSerializer, LabelSetSerializer, TrainingRunSerializer
from qc.learning.weakness import corrections_by_day


@extend_schema(methods=["GET"], parameters=[KindSerializer], responses=serializers.LoopSerializer)
@extend_schema(
    methods=["POST"], request=serializers.LoopChangeSerializer, responses=serializers.LoopSerializer
)
@api_view(["GET", "POST"])
def loop(request: Request, project_id: int) -> Response:
    """The active model and what training needs, or a change to how the project learns."""
    project = for_ops(request, Project, project_id)
    asked = given(request, KindSerializer if request.method == "GET" else serializers.LoopChangeSerializer)
    if "lenders" in asked:
        require_admin(request)
    if request.method == "POST":
        change_loop(project, **asked)
    return Response(serializers.LoopSerializer(standing_of(project, asked["kind"])).data)


@extend_schema(parameters=[KindSerializer], responses=serializers.DaySerializer(many=True))
@api_view()
def corrections(request: Request, project_id: int) -> Response:
    """Approved roofs and the corrections that they needed, by day, region and model."""
    project = for_ops(request, Project, project_id)
    days = corrections_by_day(project.pk, given(request, KindSerializer)["kind"])
    return Response(serializers.DaySerializer(days, many=True).data)


@extend_schema(methods=["GET"], responses=LabelSetSerializer(many=True))
@extend_schema(methods=["POST"], request=KindSerializer, responses={201: LabelSetSerializer})
@api_view(["GET", "POST"])
def label_sets(request: Request, project_id: int) -> Response:
    """Lists the project's label sets, newest first, or freezes one without training on it."""
    project = for_ops(request, Project, project_id)
    if request.method == "POST":
        frozen = freeze(project.pk, given(request, KindSerializer)["kind"], user_of(request))
        return Response(LabelSetSerializer(frozen).data, status=201)
    return Response(LabelSetSerializer(LabelSet.objects.filter(project=project), many=True).data)


@extend_schema(responses={(200, "application/zip"): OpenApiTypes.BINARY})
@api_view()
def label_set_file(request: Request, label_set_id: int) -> StreamingHttpResponse:
    """Scene folders under `train/`, `val/` and `test/`."""
    return label_set_download(for_ops(request, LabelSet, label_set_id))


@extend_schema(request=serializers.TrainingSerializer, responses={201: TrainingRunSerializer})
@api_view(["POST"])
def train(request: Request, project_id: int) -> Response:
    """Freezes a label set, fine-tunes the active model on it, and compares the two."""
    project = for_ops(request, Project, project_id)
    asked = given(request, serializers.TrainingSerializer)
    return Response(
        TrainingRunSerializer(runs.start_training(project.pk, user=user_of(request), **asked)).data, 201
    )


@extend_schema(responses=TrainingRunSerializer)
@api_view()
def run(request: Request, run_id: int) -> Response:
    return Response(TrainingRunSerializer(for_ops(request, TrainingRun, run_id)).data)


@extend_schema(request=None, responses=TrainingRunSerializer)
@api_view(["POST"])
def cancel(request: Request, run_id: int) -> Response:
    runs.cancel(for_ops(request, TrainingRun, run_id))
    return Response(TrainingRunSerializer(TrainingRun.objects.get(pk=run_id)).data)


@extend_schema(request=None, responses=TrainingRunSerializer)
@api_view(["POST"])
def resume(request: Request, run_id: int) -> Response:
    """Carries a cancelled or failed run on from its last checkpoint."""
    runs.resume(for_ops(request, TrainingRun, run_id))
    return Response(TrainingRunSerializer(TrainingRun.objects.get(pk=run_id)).data)


@extend_schema(request=KindSerializer, responses={201: serializers.RedraftSerializer})
@api_view(["POST"])
def redraft(request: Request, project_id: int) -> Response:
    """Has the active model draft again the cells that nobody has touched."""
    project = for_ops(request, Project, project_id)
    job = redrafting.redraft(project, given(request, KindSerializer)["kind"], user_of(request))
    url = job.get_absolute_url() if job else reverse("jobs", args=[project.pk])
    return Response({"job_id": job.pk if job else None, "url": url}, status=201)
