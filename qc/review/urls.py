from django.urls import path

from qc.review import api, views

urlpatterns = [
    path("projects/<int:project_id>/review/", views.review, name="review"),
    path("offline.js", views.offline_worker, name="offline-worker"),
    path("api/projects/<int:project_id>/leases/", api.lease, name="api-leases"),
    path("api/projects/<int:project_id>/edits/", api.edits, name="api-edits"),
    path("api/projects/<int:project_id>/submissions/", api.submissions, name="api-submissions"),
    path("api/reviews/<int:review_id>/", api.review, name="api-review"),
    path("api/cells/<int:cell_id>/picture", api.picture, name="api-cell-picture"),
    path(
        "api/cells/<int:cell_id>/small-picture", api.picture, {"small": True}, name="api-cell-small-picture"
    ),
]
