"""Deciding on one review."""

from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from qc.accounts.access import for_ops, user_of
from qc.approval import fixes, history, verdicts
from qc.approval.concerns import concerns_of, open_clashes
from qc.approval.lookups import valid
from qc.review.edits import Change
from qc.review.models import Edit, Pin, Review
from qc.review.payloads import payloads_of
from qc.review.serializers import MAX_EDITS, ChangeSerializer


class ApprovalSerializer(serializers.Serializer[None]):
    opened = serializers.BooleanField(default=False, help_text="You looked at the cell on its imagery.")
    version = serializers.IntegerField(
        required=False, help_text="If the cell has changed since, the answer is 409."
    )


class CommentSerializer(serializers.Serializer[None]):
    comment = serializers.CharField(max_length=1000, allow_blank=True, default="")


class FixesSerializer(serializers.Serializer[None]):
    edits = serializers.ListField(child=ChangeSerializer(), max_length=MAX_EDITS)


class SettlingSerializer(serializers.Serializer[None]):
    apply = serializers.BooleanField(
        default=False, help_text="Makes the edit as your own. Otherwise it is dismissed."
    )


class EventSerializer(serializers.Serializer[object]):
    at = serializers.DateTimeField(allow_null=True)
    who = serializers.CharField(allow_blank=True)
    what = serializers.CharField()


class ClashSerializer(serializers.ModelSerializer[Edit]):
    who = serializers.CharField(source="user")
    what = serializers.SerializerMethodField()
    pin = serializers.UUIDField(source="named_pin", allow_null=True)

    class Meta:
        model = Edit
        fields = ["id", "review", "at", "who", "what", "action", "pin", "after"]

    def get_what(self, edit: Edit) -> str:
        return history.sentence(edit)


@extend_schema(responses=OpenApiTypes.OBJECT)
@api_view()
def detail(request: Request, review_id: int) -> Response:
    """A review as an approver sees it: its true pins, and its concerns, clashes and history."""
    review = for_ops(request, Review.objects.select_related("project", "reviewer"), review_id)
    user = user_of(request)
    clashes = open_clashes().filter(review=review).select_related("user", "review").order_by("at")
    # The version is read first, so it is never newer than what is shown.
    for_approver = {
        "version": verdicts.version_of(review, user),
        "reviewer": str(review.reviewer or ""),
        "may_approve": verdicts.may_approve(review.project, user, review.reviewer_id),
        "concerns": concerns_of(review),
        "missed_checks": list(review.checks.filter(caught=False).values("lon", "lat")),
        "clashes": ClashSerializer(clashes, many=True).data,
        "history": EventSerializer(history.review_history(review), many=True).data,
    }
    return Response(payloads_of([review], user, as_reviewer=False)[0] | for_approver)


@extend_schema(request=ApprovalSerializer, responses={204: None})
@api_view(["POST"])
def approve(request: Request, review_id: int) -> Response:
    """Approves a submitted review that is not your own."""
    review = for_ops(request, Review, review_id)
    verdicts.approve(review, user_of(request), **valid(ApprovalSerializer, request.data))
    return Response(status=204)


@extend_schema(request=CommentSerializer, responses={204: None})
@api_view(["POST"])
def send_back(request: Request, review_id: int) -> Response:
    """Returns a submitted review to its reviewer. The comment is required."""
    review = for_ops(request, Review, review_id)
    verdicts.send_back(review, user_of(request), **valid(CommentSerializer, request.data))
    return Response(status=204)


@extend_schema(request=CommentSerializer, responses={204: None})
@api_view(["POST"])
def reopen(request: Request, review_id: int) -> Response:
    """Opens a submitted, returned or approved review to anyone, with its edits kept."""
    review = for_ops(request, Review, review_id)
    verdicts.reopen(review, user_of(request), **valid(CommentSerializer, request.data))
    return Response(status=204)


@extend_schema(request=None, responses={204: None})
@api_view(["POST"])
def withdraw(request: Request, review_id: int) -> Response:
    """Takes an approval back, so that the review waits again."""
    verdicts.withdraw(for_ops(request, Review, review_id), user_of(request))
    return Response(status=204)


@extend_schema(request=FixesSerializer, responses={204: None})
@api_view(["POST"])
def fix(request: Request, review_id: int) -> Response:
    """Edits a submitted review under your name, all or nothing. It may safely be sent again."""
    review = for_ops(request, Review, review_id)
    edits = valid(FixesSerializer, request.data)["edits"]
    changes = [Change(edit["action"], edit["pin"], edit["after"], edit["id"]) for edit in edits]
    fixes.fix(review, user_of(request), changes)
    return Response(status=204)


@extend_schema(request=SettlingSerializer, responses={204: None})
@api_view(["POST"])
def settle(request: Request, review_id: int, edit_id: UUID) -> Response:
    """Applies or dismisses an edit that clashed. It can be applied while its review is submitted."""
    clash = get_object_or_404(for_ops(request, Review, review_id).edits, pk=edit_id, applied=False)
    fixes.settle(clash, user_of(request), **valid(SettlingSerializer, request.data))
    return Response(status=204)


@extend_schema(responses=EventSerializer(many=True))
@api_view()
def pin_history(request: Request, pin_id: UUID) -> Response:
    """Everything that happened to a pin, oldest first."""
    return Response(EventSerializer(history.pin_history(for_ops(request, Pin, pin_id)), many=True).data)
