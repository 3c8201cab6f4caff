from django.urls import path

from qc.sources import api, views

urlpatterns = [
    path("projects/<int:project_id>/sources/", views.sources, name="sources"),
    path("projects/<int:project_id>/sources/new/", views.new_source, name="new-source"),
    path("sources/<int:source_id>/", views.source, name="source"),
    path("api/projects/<int:project_id>/sources/", api.sources, name="api-sources"),
    path("api/projects/<int:project_id>/sources/search/", api.search, name="api-source-search"),
    path("api/projects/<int:project_id>/uploads/", api.begin_upload, name="api-uploads"),
    path("api/uploads/<int:upload_id>/", api.upload_piece, name="api-upload"),
    path("api/sources/<int:source_id>/", api.source, name="api-source"),
    path("api/sources/<int:source_id>/tiles/<int:z>/<int:x>/<int:y>", api.tile, name="api-source-tile"),
]
