from django.urls import path

from qc.approval.api import areas as areas_api
from qc.approval.api import progress as progress_api
from qc.approval.api import queue as queue_api
from qc.approval.api import reviews as reviews_api
from qc.approval.views import progress, queue

PROJECT = "projects/<int:project_id>"
PERSON = f"{PROJECT}/people/<int:user_id>"
REVIEW = "reviews/<int:review_id>"

urlpatterns = [
    path(f"{PROJECT}/", progress.dashboard, name="dashboard"),
    path(f"{PROJECT}/assign/", progress.assign_areas, name="assign-areas"),
    path("areas/<int:area_id>/", progress.area, name="area"),
    path(f"{PROJECT}/approvals/", queue.approvals, name="approvals"),
    path(f"{PROJECT}/approvals/cells/", queue.approve, name="approve"),
    path(f"{PROJECT}/clashes/", queue.clashes, name="clashes"),
    path(f"{PROJECT}/find-pin/", queue.find_pin, name="find-pin"),
    path(f"{PERSON}/", queue.work, name="work"),
    path(f"{PERSON}/sample/", queue.draw_sample, name="draw-sample"),
    path(f"{PERSON}/approve-rest/", queue.approve_rest, name="approve-rest"),
    path(f"{REVIEW}/approval/", queue.review, name="review-approval"),
    path(f"{REVIEW}/clashes/<uuid:edit_id>/dismiss/", queue.dismiss_clash, name="dismiss-clash"),
    path("pins/<uuid:pin_id>/", queue.pin, name="pin"),
    path(f"api/{PROJECT}/progress/", progress_api.progress, name="api-progress"),
    path(f"api/{PROJECT}/progress/map/", progress_api.progress_map, name="api-progress-map"),
    path(f"api/{PROJECT}/pay/", progress_api.pay, name="api-pay"),
    path(f"api/{PROJECT}/areas/", areas_api.areas, name="api-areas"),
    path("api/areas/<int:area_id>/", areas_api.area, name="api-area"),
    path(f"api/{PROJECT}/approvals/", queue_api.waiting, name="api-approvals"),
    path(f"api/{PROJECT}/clashes/", queue_api.clashes, name="api-clashes"),
    path(f"api/{PERSON}/sample/", queue_api.draw_sample, name="api-draw-sample"),
    path(f"api/{PERSON}/approve-rest/", queue_api.approve_rest, name="api-approve-rest"),
    path(f"api/{PERSON}/reopen/", queue_api.reopen_person, name="api-reopen-person"),
    path(f"api/{REVIEW}/approval/", reviews_api.detail, name="api-approval"),
    path(f"api/{REVIEW}/approve/", reviews_api.approve, name="api-approve"),
    path(f"api/{REVIEW}/return/", reviews_api.send_back, name="api-return"),
    path(f"api/{REVIEW}/reopen/", reviews_api.reopen, name="api-reopen"),
    path(f"api/{REVIEW}/withdraw/", reviews_api.withdraw, name="api-withdraw"),
    path(f"api/{REVIEW}/fixes/", reviews_api.fix, name="api-fixes"),
    path(f"api/{REVIEW}/clashes/<uuid:edit_id>/", reviews_api.settle, name="api-settle-clash"),
    path("api/pins/<uuid:pin_id>/history/", reviews_api.pin_history, name="api-pin-history"),
]
