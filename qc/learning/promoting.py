"""Changes which model drafts in a project, and keeps the record of it."""

from django.db import transaction

from qc.accounts.models import User
from qc.api import ConflictError
from qc.learning.models import Comparison, Loop, Model, Promotion

NOT_COMPARED = "It has not been compared with the active model."


def comparison_with(model: Model, active: Model | None) -> Comparison | None:
    return model.comparisons.filter(against=active).first()


def objection_to(model: Model, active: Model | None) -> str:
    comparison = comparison_with(model, active)
    return comparison.objection if comparison else NOT_COMPARED


@transaction.atomic
def promote(model: Model, user: User | None, override: str = "") -> Promotion:
    loop = Loop.locked(model.project_id, model.kind)
    if loop.active == model:
        raise ConflictError(f"{model} is the active model already.")
    if not model.ready:
        raise ConflictError(f"No worker has checked {model} yet.")
    objection = objection_to(model, loop.active)
    if objection and not override.strip():
        raise ConflictError(
            f"{model} was not promoted. {objection} To promote it all the same, give a reason."
        )
    return _activate(loop, model, user, objection=objection, override=override.strip() if objection else "")


@transaction.atomic
def roll_back(model: Model, user: User) -> Promotion:
    """Goes back to the model that this one replaced."""
    loop = Loop.locked(model.project_id, model.kind)
    promotion = model.promotions.filter(is_rollback=False).first()
    if loop.active != model or promotion is None:
        raise ConflictError(f"{model} is not the active model.")
    return _activate(loop, promotion.previous, user, is_rollback=True)


def _activate(loop: Loop, model: Model | None, user: User | None, **details: object) -> Promotion:
    previous, loop.active = loop.active, model
    loop.save(update_fields=["active"])
    return Promotion.objects.create(
        project_id=loop.project_id, kind=loop.kind, created_by=user, model=model, previous=previous, **details
    )
