import itertools

import shapely
from django.http import Http404, HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from inference.geo import Tile
from qc.accounts.access import for_member, for_ops, user_of
from qc.accounts.models import Project
from qc.api import picture_response
from qc.jobs import submitting
from qc.jobs.kept import kept_tile
from qc.jobs.models import Job
from qc.jobs.progress import progress_of
from qc.jobs.serializers import EstimateSerializer, JobDetailSerializer, JobSerializer, OrderSerializer


@extend_schema(methods=["GET"], responses=JobSerializer(many=True))
@extend_schema(methods=["POST"], request=OrderSerializer, responses={201: JobDetailSerializer})
@api_view(["GET", "POST"])
def jobs(request: Request, project_id: int) -> Response:
    """Lists the project's jobs, newest first, or submits one."""
    project = for_ops(request, Project, project_id)
    if request.method == "POST":
        order = OrderSerializer(data=request.data).order_for(project)
        return _detail(submitting.submit(project, user_of(request), order), status=201)
    return Response([JobSerializer(each).data for each in progress_of(list(project.jobs.order_by("-pk")))])


@extend_schema(request=OrderSerializer, responses=EstimateSerializer)
@api_view(["POST"])
def estimate(request: Request, project_id: int) -> Response:
    """The size, time and cost of a job. Nothing is stored."""
    project = for_ops(request, Project, project_id)
    order = OrderSerializer(data=request.data).order_for(project)
    return Response(EstimateSerializer(submitting.estimate(project, order)).data)


@extend_schema(responses=JobDetailSerializer)
@api_view()
def job(request: Request, job_id: int) -> Response:
    return _detail(for_ops(request, Job, job_id))


@extend_schema(request=None, responses=JobDetailSerializer)
@api_view(["POST"])
def cancel(request: Request, job_id: int) -> Response:
    """Stops the blocks that have not finished. Finished ones stay open for review."""
    job = for_ops(request, Job, job_id)
    submitting.cancel(job)
    return _detail(job)


@extend_schema(request=None, responses=JobDetailSerializer)
@api_view(["POST"])
def retry(request: Request, job_id: int) -> Response:
    """Queues the blocks that failed, were cancelled or found no imagery."""
    job = for_ops(request, Job, job_id)
    submitting.retry(job)
    return _detail(job)


@extend_schema(responses={(200, "application/geo+json"): OpenApiTypes.OBJECT})
@api_view()
def blocks(request: Request, job_id: int) -> HttpResponse:
    """The job's land as GeoJSON, with one feature for each state that its blocks are in."""
    rows = for_ops(request, Job, job_id).blocks.order_by("state").values_list("state", "land")
    features = []
    for state, group in itertools.groupby(rows, lambda row: row[0]):
        land = shapely.MultiPolygon(shapely.get_parts([row[1] for row in group]).tolist())
        geometry = shapely.to_geojson(shapely.transform(land, lambda points: points.round(6)))
        features.append(f'{{"type":"Feature","properties":{{"state":"{state}"}},"geometry":{geometry}}}')
    collection = f'{{"type":"FeatureCollection","features":[{",".join(features)}]}}'
    return HttpResponse(collection, content_type="application/geo+json")


@extend_schema(responses={(200, "image/*"): OpenApiTypes.BINARY, 204: None})
@api_view()
def tile(request: Request, project_id: int, z: int, x: int, y: int) -> HttpResponse:
    """A map tile of the imagery that the project's jobs have kept, from zoom 13 to 20."""
    project = for_member(request, Project, project_id)
    if not 13 <= z <= 20 or max(x, y) >> z:
        raise Http404("There is no such tile.")
    return picture_response(kept_tile(project, Tile(z, x, y)))


def _detail(job: Job, status: int = 200) -> Response:
    return Response(JobDetailSerializer(progress_of([job])[0]).data, status=status)
