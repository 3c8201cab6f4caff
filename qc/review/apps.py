from importlib import import_module

from django.apps import AppConfig


class ReviewConfig(AppConfig):
    name = "qc.review"

    def ready(self) -> None:
        import_module("qc.review.pin_work")  # It registers itself as a kind.
