import numpy as np
from django.db.models.functions import Coalesce
from drf_spectacular.utils import OpenApiParameter, extend_schema, inline_serializer
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from inference.geo import Box
from qc.accounts.access import for_ops
from qc.jobs.land import on_tiles_meeting
from qc.jobs.models import BLOCK_ZOOMS, Job
from qc.review.models import Pin

MAX_PINS = 200_000

Positions = inline_serializer(
    "Positions",
    {
        "lon": serializers.ListField(child=serializers.FloatField()),
        "lat": serializers.ListField(child=serializers.FloatField()),
        "complete": serializers.BooleanField(),
    },
)


@extend_schema(parameters=[OpenApiParameter("bbox", description="W,S,E,N")], responses=Positions)
@api_view()
def job_pins(request: Request, job_id: int) -> Response:
    """Where the job's pins are now, for an overview: at most 200,000, from the blocks that meet the box."""
    job = for_ops(request, Job, job_id)
    blocks = job.blocks.all()
    if bbox := request.query_params.get("bbox"):
        blocks = blocks.filter(on_tiles_meeting(job.project_id, Box.parse(bbox), BLOCK_ZOOMS))
    first_blocks = blocks.values_list(Coalesce("follows", "pk"))
    pins = Pin.objects.filter(cell__block__in=first_blocks, deleted=False).values_list("lon", "lat")[
        :MAX_PINS
    ]
    lon, lat = np.array(pins).reshape(-1, 2).round(6).T.tolist()
    return Response({"lon": lon, "lat": lat, "complete": len(lon) < MAX_PINS})
