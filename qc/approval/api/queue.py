"""What waits for ops, and deciding on one person's work as a whole."""

from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from qc.accounts.access import for_ops, user_of
from qc.accounts.models import Project
from qc.approval import queue, sampling, verdicts
from qc.approval.api.reviews import ClashSerializer, CommentSerializer
from qc.approval.lookups import project_and_person, valid
from qc.review.models import ReviewKind

PAGE = 100


class ReviewKindSerializer(serializers.Serializer[None]):
    kind = serializers.ChoiceField(ReviewKind.choices, default=ReviewKind.PINS)


class PageQuery(serializers.Serializer[None]):
    skip = serializers.IntegerField(min_value=0, max_value=10**7, default=0)


class QueueQuery(ReviewKindSerializer, PageQuery):
    reviewer = serializers.IntegerField(min_value=0, max_value=2**53, required=False)
    area = serializers.IntegerField(min_value=0, max_value=2**53, required=False)
    only = serializers.ChoiceField(["concerns", "sample"], required=False)


class ReviewsSerializer(serializers.Serializer[object]):
    count = serializers.IntegerField()
    reviews = serializers.ListField(child=serializers.IntegerField())


@extend_schema(parameters=[QueueQuery], responses=ReviewsSerializer)
@api_view()
def waiting(request: Request, project_id: int) -> Response:
    """The ids of the reviews that you may approve, those with concerns first, 100 at a time."""
    project = for_ops(request, Project, project_id)
    query = valid(QueueQuery, request.query_params)
    skip = query.pop("skip")
    ids = queue.waiting_for(user_of(request), project, **query).values_list("pk", flat=True)
    return Response({"count": ids.count(), "reviews": list(ids[skip : skip + PAGE])})


@extend_schema(parameters=[PageQuery], responses=ClashSerializer(many=True))
@api_view()
def clashes(request: Request, project_id: int) -> Response:
    """Edits that came after a lost lease and were not applied, oldest first, 100 at a time."""
    project = for_ops(request, Project, project_id)
    skip = valid(PageQuery, request.query_params)["skip"]
    return Response(ClashSerializer(queue.clashes_in(project)[skip : skip + PAGE], many=True).data)


@extend_schema(request=ReviewKindSerializer, responses=ReviewsSerializer)
@api_view(["POST"])
def draw_sample(request: Request, project_id: int, user_id: int) -> Response:
    """Draws a random sample of what this person has submitted, unless one is still unfinished."""
    project, person = project_and_person(request, project_id, user_id)
    sample = sampling.draw_sample(
        project, person, by=user_of(request), **valid(ReviewKindSerializer, request.data)
    )
    ids = list(sample.reviews.values_list("pk", flat=True))
    return Response({"count": len(ids), "reviews": ids})


@extend_schema(
    request=ReviewKindSerializer,
    responses=inline_serializer("Approved", {"approved": serializers.IntegerField()}),
)
@api_view(["POST"])
def approve_rest(request: Request, project_id: int, user_id: int) -> Response:
    """Approves the work that a passed sample speaks for. For someone who fails checks the answer is 409."""
    project, person = project_and_person(request, project_id, user_id)
    count = sampling.approve_rest(
        project, person, by=user_of(request), **valid(ReviewKindSerializer, request.data)
    )
    return Response({"approved": count})


@extend_schema(
    request=CommentSerializer,
    responses=inline_serializer(
        "Reopened", {name: serializers.IntegerField() for name in ("reopened", "withdrawn")}
    ),
)
@api_view(["POST"])
def reopen_person(request: Request, project_id: int, user_id: int) -> Response:
    """Reopens all that this person reviewed, and withdraws all the approvals that they gave."""
    project, person = project_and_person(request, project_id, user_id)
    reopened, withdrawn = verdicts.reopen_person(
        project, person, user_of(request), **valid(CommentSerializer, request.data)
    )
    return Response({"reopened": reopened, "withdrawn": withdrawn})
