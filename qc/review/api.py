from collections import defaultdict

from django.http import Http404, HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from qc.accounts.access import for_member, user_of
from qc.accounts.models import Project
from qc.review import leases, serializers
from qc.review.edits import Change, Outcome, Receipt, receive_edits
from qc.review.models import Cell, Review, ReviewState
from qc.review.payloads import payloads_of
from qc.review.pictures import picture_of
from qc.review.serving import lease_next

SUBMISSIONS_PAGE = 24
JPEG = {(200, "image/jpeg"): OpenApiTypes.BINARY}


@extend_schema(request=serializers.LeaseSerializer, responses=OpenApiTypes.OBJECT)
@api_view(["POST"])
def lease(request: Request, project_id: int) -> Response:
    """Leases your next cell, or a sheet of empty ones, as `reviews`. With no work left there are none."""
    project = for_member(request, Project, project_id)
    asked = serializers.LeaseSerializer(data=request.data)
    asked.is_valid(raise_exception=True)
    user, wish = user_of(request), asked.validated_data
    reviews = lease_next(project, user, wish["kind"], sheet_size=wish["sheet_size"], known=wish["known"])
    return Response({"reviews": payloads_of(reviews, user, as_reviewer=True)})


@extend_schema(request=serializers.EditsSerializer, responses=serializers.ReceiptsSerializer)
@api_view(["POST"])
def edits(request: Request, project_id: int) -> Response:
    """Saves edits in order and renews leases. Each edit gets a receipt, and may safely be sent again."""
    project = for_member(request, Project, project_id)
    sent = serializers.EditsSerializer(data=request.data)
    sent.is_valid(raise_exception=True)
    user = user_of(request)
    by_review: dict[int, list[Change]] = defaultdict(list)
    for edit in sent.validated_data["edits"]:
        by_review[edit.pop("review")].append(Change(**edit))
    reviews = project.reviews.in_bulk(by_review)
    receipts: list[Receipt] = []
    for review_id, changes in by_review.items():
        if review_id in reviews:
            receipts += receive_edits(reviews[review_id], user, changes)
        else:
            receipts += [Receipt(change.id, Outcome.REFUSED, "This cell is gone.") for change in changes]
    in_hand = sent.validated_data["renew"]
    lost = leases.renew(project, user, in_hand) if in_hand else []
    return Response({"receipts": [receipt._asdict() for receipt in receipts], "lost": lost})


@extend_schema(responses=OpenApiTypes.OBJECT)
@api_view()
def review(request: Request, review_id: int) -> Response:
    """A review that you hold or have held, as it is now."""
    found, user = for_member(request, Review.objects.select_related("cell"), review_id), user_of(request)
    if not found.turns.filter(user=user).exists():
        raise Http404("You have never held this cell.")
    return Response(payloads_of([found], user, as_reviewer=True)[0])


@extend_schema(
    parameters=[serializers.SubmissionsQuery], responses=serializers.SubmissionSerializer(many=True)
)
@api_view()
def submissions(request: Request, project_id: int) -> Response:
    """What you have submitted and can still take back, newest first, 24 at a time."""
    project = for_member(request, Project, project_id)
    query = serializers.SubmissionsQuery(data=request.query_params)
    query.is_valid(raise_exception=True)
    kind, skip = query.validated_data["kind"], query.validated_data["skip"]
    own = user_of(request).reviews.filter(state=ReviewState.SUBMITTED, kind=kind, area__project=project)
    page = own.select_related("area").order_by("-submitted_at")[skip : skip + SUBMISSIONS_PAGE]
    return Response(serializers.SubmissionSerializer(page, many=True).data)


@extend_schema(responses=JPEG)
@api_view()
def picture(request: Request, cell_id: int, small: bool = False) -> HttpResponse:
    """The cell and its margin, from the imagery that the model saw."""
    cell = for_member(request, Cell.objects.select_related("block"), cell_id)
    if not cell.block.imagery:
        raise Http404("This cell has no imagery yet.")
    headers = {"Cache-Control": "private, max-age=86400", "Vary": "Cookie"}
    return HttpResponse(picture_of(cell, small=small), "image/jpeg", headers=headers)
