from django.apps import AppConfig


class ApprovalConfig(AppConfig):
    name = "qc.approval"

    def ready(self) -> None:
        from qc.approval.pace import record_time
        from qc.review.edits import edits_saved

        edits_saved.connect(record_time)
