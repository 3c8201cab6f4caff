import contextlib
from collections.abc import Iterator

from django.core.files.storage import default_storage
from django.db import transaction
from django.utils import timezone

from qc.jobs.claims import WorkState
from qc.jobs.models import Block


class ClaimLostError(Exception):
    """The block was cancelled, or another worker took it over."""


@contextlib.contextmanager
def finishing(block: Block, *stored_files: str) -> Iterator[None]:
    """The one transaction in which a block's results are written and the block is saved as done."""
    try:
        with transaction.atomic():
            if not block.if_held().update(state=WorkState.DONE):
                raise ClaimLostError
            yield
            block.state, block.error, block.finished_at = WorkState.DONE, "", timezone.now()
            block.save()
    except ClaimLostError:
        # After any other fault the commit may have gone through, so the files must stay.
        for name in stored_files:
            default_storage.delete(name)
        raise
