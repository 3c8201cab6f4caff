"""What approved cells say about roof years."""

import shapely
from django.db.models import QuerySet

from qc.accounts.models import Project
from qc.jobs.models import BlockKind
from qc.learning.labels.cells import UNTAGGED, LabelledCell, Year
from qc.review.models import Review
from qc.roof_years.reports import confirmed_years


def year_cells(project_id: int, reviews: QuerySet[Review]) -> list[LabelledCell]:
    """A cell whose years were drafted by several blocks comes once for each."""
    project = Project.objects.get(pk=project_id)
    facts = reviews.values_list("cell_id", "area_id", "area__region", "opened_by_approver")
    places = {cell_id: (area_id, region or UNTAGGED, opened) for cell_id, area_id, region, opened in facts}
    blocks = project.blocks.filter(kind=BlockKind.YEARS)
    sources = {
        row[0]: row[1:] for row in blocks.values_list("pk", "job__years_source", "job__years_source__credit")
    }
    by_block: dict[int, dict[int, LabelledCell]] = {cell_id: {} for cell_id in places}
    for year in confirmed_years(project):
        if year.cell_id not in places or not year.captures:
            continue
        cells, block_id = by_block[year.cell_id], year.captures[0].block_id
        if block_id not in cells:
            source_id, credit = sources[block_id]
            imagery = {capture.imagery: str(capture.year) for capture in year.captures}
            cells[block_id] = LabelledCell(
                year.cell_id, *places[year.cell_id], source_id, credit or "", imagery, shapely.Polygon()
            )
        cells[block_id].years.append(
            Year(str(year.pin_id), year.lon, year.lat, year.label, year.new_roof_year)
        )
    return [cell for cells in by_block.values() for cell in cells.values()]
