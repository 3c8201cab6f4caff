from django.core.files.storage import default_storage
from django.http import FileResponse, Http404, StreamingHttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view, parser_classes
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from inference.model_files import SWEEP_PICTURE_FILE
from qc.accounts.access import for_ops, user_of
from qc.accounts.models import Project
from qc.learning import promoting, serializers
from qc.learning.api.given import given
from qc.learning.downloads import model_download
from qc.learning.models import Model
from qc.learning.runs import start_comparison
from qc.learning.serializers import ModelSerializer, PromotionSerializer, TrainingRunSerializer
from qc.learning.uploads import MAX_FILE_MB, upload_model
from qc.parsers import TooLarge


@extend_schema(methods=["GET"], responses=ModelSerializer(many=True))
@extend_schema(methods=["POST"], request=serializers.ModelFileSerializer, responses={201: ModelSerializer})
@api_view(["GET", "POST"])
@parser_classes([MultiPartParser])
def models(request: Request, project_id: int) -> Response:
    """Lists the project's models, newest first, or uploads one for a worker to check and compare."""
    project = for_ops(request, Project, project_id)
    if request.method == "GET":
        listed = Model.objects.filter(project=project).prefetch_related("comparisons", "runs")
        return Response(ModelSerializer(listed, many=True).data)
    if int(request.META.get("CONTENT_LENGTH") or 0) > MAX_FILE_MB << 20:
        raise TooLarge(f"A model file is at most {MAX_FILE_MB} MB.")
    file = given(request, serializers.ModelFileSerializer)["file"]
    return Response(
        ModelSerializer(upload_model(project, user_of(request), file.read(), file.name)).data, 201
    )


@extend_schema(responses=ModelSerializer)
@api_view()
def model(request: Request, model_id: int) -> Response:
    return Response(ModelSerializer(for_ops(request, Model, model_id)).data)


@extend_schema(responses={(200, "application/zip"): OpenApiTypes.BINARY})
@api_view()
def model_file(request: Request, model_id: int) -> StreamingHttpResponse:
    return model_download(for_ops(request, Model, model_id))


@extend_schema(responses={(200, "image/png"): OpenApiTypes.BINARY})
@api_view()
def sweep_picture(request: Request, model_id: int) -> FileResponse:
    model = for_ops(request, Model, model_id)
    if SWEEP_PICTURE_FILE not in model.files:
        raise Http404("This model was not swept here.")
    return FileResponse(
        default_storage.open(f"{model.folder}/{SWEEP_PICTURE_FILE}"), content_type="image/png"
    )


@extend_schema(request=None, responses={201: TrainingRunSerializer})
@api_view(["POST"])
def compare(request: Request, model_id: int) -> Response:
    """Compares the model with the active one, on the test cells that are approved by now."""
    run = start_comparison(for_ops(request, Model, model_id), user_of(request))
    return Response(TrainingRunSerializer(run).data, status=201)


@extend_schema(request=serializers.OverrideSerializer, responses=PromotionSerializer)
@api_view(["POST"])
def promote(request: Request, model_id: int) -> Response:
    """Makes it the active model. One that is worse, or was not compared, needs an `override`."""
    model = for_ops(request, Model, model_id)
    override = given(request, serializers.OverrideSerializer)["override"]
    return Response(PromotionSerializer(promoting.promote(model, user_of(request), override)).data)


@extend_schema(request=None, responses=PromotionSerializer)
@api_view(["POST"])
def roll_back(request: Request, model_id: int) -> Response:
    """Replaces the active model with the one that it replaced."""
    promotion = promoting.roll_back(for_ops(request, Model, model_id), user_of(request))
    return Response(PromotionSerializer(promotion).data)
