from django.urls import path

from qc.roof_years import api, views

urlpatterns = [
    path("projects/<int:project_id>/review/years/", views.review, name="review-years"),
    path("api/captures/<int:capture_id>/picture", api.capture_picture, name="api-capture-picture"),
    path("api/pins/<uuid:pin_id>/filmstrip", api.filmstrip, name="api-pin-filmstrip"),
]
