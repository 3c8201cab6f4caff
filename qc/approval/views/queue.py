"""The pages that ops approve from."""

import contextlib
from collections import Counter
from collections.abc import Iterator
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from inference.errors import RoofpinError
from qc.accounts.access import for_ops, user_of
from qc.accounts.models import Project
from qc.approval import fixes, history, queue, sampling, verdicts
from qc.approval.forms import ReopenForm
from qc.approval.lookups import project_and_person
from qc.approval.people import accounts
from qc.review.models import Pin, Review, ReviewKind, ReviewState
from qc.review.views import store_key

CLASHES_A_PAGE = 100


@require_safe
def approvals(request: HttpRequest, project_id: int) -> HttpResponse:
    project = for_ops(request, Project, project_id)
    lots = queue.lots(user_of(request), project)
    waiting, concerns = Counter[str](), Counter[str]()
    for lot in lots:
        if not lot.own:
            waiting[lot.kind] += lot.cells
            concerns[lot.kind] += lot.concerns
    context = {"lots": lots, "waiting": dict(waiting), "concerns": dict(+concerns)}
    return _show(request, "queue", project, clash_count=queue.clashes_in(project).count(), **context)


@require_safe
def approve(request: HttpRequest, project_id: int) -> HttpResponse:
    """Walks the queue, narrowed by the same query as the API takes."""
    project = for_ops(request, Project, project_id)
    kind = request.GET.get("kind")
    if kind not in ReviewKind.values:
        waiting = queue.waiting_for(user_of(request), project).order_by("kind")
        kind = waiting.values_list("kind", flat=True).first() or ReviewKind.PINS
    return _desk(request, project, kind)


@require_safe
def review(request: HttpRequest, review_id: int) -> HttpResponse:
    """One review, in any state."""
    found = for_ops(request, Review, review_id)
    return _desk(request, found.project, found.kind, found.pk)


@require_POST
def draw_sample(request: HttpRequest, project_id: int, user_id: int) -> HttpResponse:
    project, person = project_and_person(request, project_id, user_id)
    with _saying_why_not(request):
        sample = sampling.draw_sample(project, person, _kind(request), user_of(request))
        query = {"kind": sample.kind, "reviewer": person.pk, "only": "sample"}
        return redirect(reverse("approve", args=[project.pk], query=query))
    return redirect("approvals", project.pk)


@require_POST
def approve_rest(request: HttpRequest, project_id: int, user_id: int) -> HttpResponse:
    project, person = project_and_person(request, project_id, user_id)
    with _saying_why_not(request):
        count = sampling.approve_rest(project, person, _kind(request), user_of(request))
        messages.success(request, f"Approved {count:,} more of {person}'s cells.")
    return redirect("approvals", project.pk)


def work(request: HttpRequest, project_id: int, user_id: int) -> HttpResponse:
    project, person = project_and_person(request, project_id, user_id)
    form = ReopenForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        reopened, withdrawn = verdicts.reopen_person(
            project, person, user_of(request), form.cleaned_data["comment"]
        )
        also = f" and withdrew {withdrawn:,} approval{pluralize(withdrawn)}" if withdrawn else ""
        messages.success(request, f"Reopened {reopened:,} cell{pluralize(reopened)}{also}.")
        return redirect("work", project.pk, person.pk)
    context = {
        "people": [account for account in accounts(project) if account.person == person],
        "reviewed": verdicts.finished_by(project, person).count(),
        "approved": project.reviews.filter(approver=person, state=ReviewState.APPROVED)
        .exclude(reviewer=person)
        .count(),
    }
    return _show(request, "work", project, person=person, form=form, **context)


@require_safe
def clashes(request: HttpRequest, project_id: int) -> HttpResponse:
    project = for_ops(request, Project, project_id)
    page = Paginator(queue.clashes_in(project), CLASHES_A_PAGE).get_page(request.GET.get("page"))
    listed = [{"edit": edit, "what": history.sentence(edit)} for edit in page]
    return _show(request, "clashes", project, page=page, clashes=listed)


@require_POST
def dismiss_clash(request: HttpRequest, review_id: int, edit_id: UUID) -> HttpResponse:
    found = for_ops(request, Review, review_id)
    fixes.settle(get_object_or_404(found.edits, pk=edit_id, applied=False), user_of(request), apply=False)
    return redirect("clashes", found.project_id)


@require_safe
def pin(request: HttpRequest, pin_id: UUID) -> HttpResponse:
    found = for_ops(request, Pin, pin_id)
    context = {
        "pin": found,
        "review": found.cell.reviews.order_by("kind").first(),
        "events": history.pin_history(found),
    }
    return _show(request, "pin", found.cell.project, **context)


@require_safe
def find_pin(request: HttpRequest, project_id: int) -> HttpResponse:
    project = for_ops(request, Project, project_id)
    with contextlib.suppress(ValueError, Pin.DoesNotExist):
        return redirect(
            "pin", Pin.objects.get(pk=UUID(request.GET.get("id", "").strip()), cell__project=project).pk
        )
    messages.error(request, "No pin in this project has that id. Copy it from an export's id field.")
    return redirect("approvals", project.pk)


def _desk(request: HttpRequest, project: Project, kind: str, review_id: int | None = None) -> HttpResponse:
    desk = {"projectId": project.pk, "kind": kind, "reviewId": review_id, "key": store_key(request, project)}
    return _show(request, f"kinds/{kind}", project, desk=desk)


def _show(request: HttpRequest, template: str, project: Project, **context: object) -> HttpResponse:
    return render(request, f"approval/{template}.html", {"project": project, "tab": "approvals", **context})


def _kind(request: HttpRequest) -> str:
    if (kind := request.POST.get("kind", "")) not in ReviewKind.values:
        raise RoofpinError("Choose pins or years.")
    return kind


@contextlib.contextmanager
def _saying_why_not(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except RoofpinError as error:
        messages.error(request, str(error))
