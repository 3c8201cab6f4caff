import logging
import time
from collections.abc import Callable

from inference.errors import ImageryUnavailableError, RoofpinError
from qc.celery import app, nudge
from qc.drafting.pins import draft_pins, redraft_pins
from qc.jobs.finishing import ClaimLostError
from qc.jobs.models import Block, BlockKind
from qc.jobs.workers import BLOCKS_AT_ONCE, stopping
from qc.learning.stored_models import drafting_model
from qc.review.models import ReviewKind
from qc.roof_years.drafting import draft_years

log = logging.getLogger(__name__)

# A task takes block after block, so that no message stands between two, and then hands on.
TASK_S = 20

DRAFTERS: dict[str, Callable[[Block], None]] = {
    BlockKind.PINS: draft_pins,
    BlockKind.REDRAFT: redraft_pins,
    BlockKind.YEARS: lambda block: draft_years(block, *drafting_model(block.project_id, ReviewKind.YEARS)),
}


@app.task(name="draft_blocks")
def draft_blocks() -> None:
    ends = time.monotonic() + TASK_S
    while time.monotonic() < ends and not stopping.is_set():
        block = Block.claim_first(Block.objects.order_by("rank"))
        if block is None:
            return
        draft(block)
    nudge("drafting")


def draft(block: Block) -> None:
    began = time.monotonic()
    try:
        with block.renewing():
            DRAFTERS[block.kind](block)
    except ClaimLostError:
        return
    except RoofpinError as error:
        block.fail(str(error), may_pass=isinstance(error, ImageryUnavailableError))
    except Exception as error:  # One bad block must hold up nothing else.
        log.exception("%s of job %s failed", block, block.job_id)
        block.fail(f"{type(error).__name__}: {error}", may_pass=True)
    else:
        # Per worker, which drafts several blocks at once.
        seconds = (time.monotonic() - began) / BLOCKS_AT_ONCE
        Block.objects.filter(pk=block.pk).update(seconds=seconds)
