from importlib import import_module

from django.apps import AppConfig


class LearningConfig(AppConfig):
    name = "qc.learning"

    def ready(self) -> None:
        import_module("qc.learning.surveying")  # It listens for drafts.
