from importlib import import_module

from django.apps import AppConfig


class ExchangeConfig(AppConfig):
    name = "qc.exchange"

    def ready(self) -> None:
        import_module("qc.exchange.imports.following")  # It listens for newly drafted land.
