"""Shells with no data in them. Their scripts fetch everything from the API, with a token."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from casino.ops.demo.progressive import sign_path
from casino.web.pages import HOMES, LABELS, PAGES, Page

CONTENT_SECURITY_POLICY = "; ".join(
    (
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src 'self'",
        "connect-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        # With no policy allowed, the browser refuses to turn any string into markup.
        "require-trusted-types-for 'script'",
        "trusted-types 'none'",
    )
)


@require_safe
def sign_in(request: HttpRequest) -> HttpResponse:
    sign = settings.CASINO_DEMO and sign_path(settings.DATA_DIR)
    return _shell(request, "web/sign_in.html", demo=settings.CASINO_DEMO, sign=sign)


@require_safe
def jackpot_sign(request: HttpRequest) -> HttpResponse:
    return _shell(request, "web/sign.html")


@require_safe
def show_page(request: HttpRequest, page: Page) -> HttpResponse:
    return _shell(request, page.template, page=page, menu=[each for each in PAGES if each.menu])


def _shell(request: HttpRequest, template: str, **context: object) -> HttpResponse:
    response = render(request, template, {"homes": HOMES, "labels": LABELS, **context})
    response["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
    response["Cache-Control"] = "no-store"
    return response
