from django.urls import path

from qc.exchange import uploads, views
from qc.exchange.exports import api as exports

urlpatterns = [
    path("projects/<int:project_id>/export/", views.export, name="export"),
    path("api/projects/<int:project_id>/export/", exports.export, name="api-export"),
    path("api/projects/<int:project_id>/export/summary/", exports.summary, name="api-export-summary"),
    path("api/projects/<int:project_id>/areas/read/", uploads.areas, name="api-read-areas"),
]
