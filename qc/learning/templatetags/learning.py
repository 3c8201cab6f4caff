from django import template

from qc.accounts.models import Project
from qc.jobs.models import Job
from qc.learning import weakness

register = template.Library()

RECENT_JOBS = 10


@register.inclusion_tag("learning/weak_spots.html")
def weak_spots(project: Project, job: Job | None = None) -> dict[str, object]:
    """Notices about one job, or else about the project's latest jobs."""
    jobs = [job] if job else list(project.jobs.exclude(source=None).order_by("-pk")[:RECENT_JOBS])
    return {
        "project": project,
        "on_its_page": job is not None,
        "spots": weakness.weak_spots(project.pk, jobs),
    }
