from importlib import import_module

from django.apps import AppConfig


class RoofYearsConfig(AppConfig):
    name = "qc.roof_years"

    def ready(self) -> None:
        import_module("qc.roof_years.following")  # It listens for jobs and pins.
        import_module("qc.roof_years.year_work")  # It registers itself as a kind of review.
