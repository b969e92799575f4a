from django.urls import path

from casino.web import views
from casino.web.pages import PAGES

urlpatterns = [
    path("", views.sign_in),
    path("sign", views.jackpot_sign),
    *(path(page.path, views.show_page, {"page": page}) for page in PAGES),
]
