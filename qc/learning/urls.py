from django.urls import path

from qc.learning import views
from qc.learning.api import models, training
from qc.review.models import ReviewKind

urlpatterns = [
    path("projects/<int:project_id>/models/", views.models, {"kind": ReviewKind.PINS}, name="models"),
    path(
        "projects/<int:project_id>/models/years/",
        views.models,
        {"kind": ReviewKind.YEARS},
        name="year-models",
    ),
    path("models/<int:model_id>/", views.model, name="model"),
    path("training-runs/<int:run_id>/", views.run, name="training-run"),
    path("api/projects/<int:project_id>/loop/", training.loop, name="api-loop"),
    path("api/projects/<int:project_id>/corrections/", training.corrections, name="api-corrections"),
    path("api/projects/<int:project_id>/label-sets/", training.label_sets, name="api-label-sets"),
    path("api/projects/<int:project_id>/training-runs/", training.train, name="api-train"),
    path("api/projects/<int:project_id>/redrafts/", training.redraft, name="api-redraft"),
    path("api/projects/<int:project_id>/models/", models.models, name="api-models"),
    path("api/label-sets/<int:label_set_id>/file/", training.label_set_file, name="api-label-set-file"),
    path("api/training-runs/<int:run_id>/", training.run, name="api-training-run"),
    path("api/training-runs/<int:run_id>/cancel/", training.cancel, name="api-training-cancel"),
    path("api/training-runs/<int:run_id>/resume/", training.resume, name="api-training-resume"),
    path("api/models/<int:model_id>/", models.model, name="api-model"),
    path("api/models/<int:model_id>/file/", models.model_file, name="api-model-file"),
    path("api/models/<int:model_id>/sweep", models.sweep_picture, name="api-model-sweep"),
    path("api/models/<int:model_id>/compare/", models.compare, name="api-model-compare"),
    path("api/models/<int:model_id>/promote/", models.promote, name="api-model-promote"),
    path("api/models/<int:model_id>/roll-back/", models.roll_back, name="api-model-roll-back"),
]
