from django.core.paginator import Paginator
from django.db.models import OuterRef, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from inference.model_files import SWEEP_PICTURE_FILE
from qc.accounts.access import for_ops, user_of
from qc.accounts.models import Project
from qc.jobs.claims import UNFINISHED
from qc.learning.comparing import SCORE_NAMES
from qc.learning.history import lines_of, spells_of
from qc.learning.loops import standing_of
from qc.learning.models import Comparison, LabelSet, Model, Placement, Promotion, Split, TrainingRun
from qc.learning.promoting import comparison_with, objection_to
from qc.learning.redrafting import outdated_cells
from qc.learning.stored_models import active_model
from qc.learning.weakness import corrections_by_day

RECENT = 10


def models(request: HttpRequest, project_id: int, kind: str) -> HttpResponse:
    project = for_ops(request, Project, project_id)
    own = {"project": project, "kind": kind}
    standing, days = standing_of(project, kind), corrections_by_day(project.pk, kind)
    latest = Comparison.objects.filter(model=OuterRef("pk"))
    listed = Model.objects.filter(**own).select_related("parent", "created_by")
    listed = listed.annotate(
        scores=Subquery(latest.values("scores")[:1]), objection=Subquery(latest.values("objection")[:1])
    )
    names: dict[int | None, str] = dict(Model.objects.filter(**own).values_list("pk", "name"))
    runs = TrainingRun.objects.filter(**own).select_related("model", "created_by").defer("log", "curve")
    context = {
        **own,
        **standing._asdict(),
        "tab": "models",
        "score_name": SCORE_NAMES[kind],
        "page": Paginator(listed, 20).get_page(request.GET.get("page")),
        "running": runs.filter(trains=True, state__in=UNFINISHED).first(),
        "runs": runs[:RECENT],
        "label_sets": LabelSet.objects.filter(**own)[:RECENT],
        "placements": Placement.objects.filter(**own, cell=None)
        .order_by("split", "area__name")
        .values("split", "area__name"),
        "promotions": Promotion.objects.filter(**own).select_related("model", "previous", "created_by")[:50],
        "spells": spells_of(days, names),
        "lines": lines_of(days, names) if len({day.day for day in days}) > 1 else [],
        "lenders": list(standing.loop.lenders.all()),
        "others": Project.objects.exclude(pk=project.pk) if user_of(request).is_superuser else [],
    }
    return render(request, "learning/models.html", context)


def model(request: HttpRequest, model_id: int) -> HttpResponse:
    model = for_ops(
        request, Model.objects.select_related("project", "parent", "label_set", "created_by"), model_id
    )
    active = active_model(model.project_id, model.kind)
    context = {
        "project": model.project,
        "tab": "models",
        "model": model,
        "kind": model.kind,
        "is_active": model == active,
        "objection": objection_to(model, active),
        "comparison": comparison_with(model, active) or model.comparisons.first(),
        "score_name": SCORE_NAMES[model.kind],
        "divided_areas": Placement.objects.filter(
            project=model.project, kind=model.kind, split=Split.DIVIDED
        ).exists(),
        "has_sweep": SWEEP_PICTURE_FILE in model.files,
        "runs": model.runs.defer("log", "curve"),
        "running": model.runs.filter(state__in=UNFINISHED).first(),
        "outdated_cells": outdated_cells(model.project_id, model.kind, active).count()
        if model == active
        else 0,
        "promotions": model.promotions.select_related("model", "previous", "created_by"),
    }
    return render(request, "learning/model.html", context)


def run(request: HttpRequest, run_id: int) -> HttpResponse:
    run = for_ops(request, TrainingRun.objects.select_related("project", "parent", "created_by"), run_id)
    return render(request, "learning/run.html", {"project": run.project, "tab": "models", "run": run})
