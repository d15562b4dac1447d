"""The Flask app."""

from flask import Flask, Response, request
from werkzeug.middleware.proxy_fix import ProxyFix

from companion.settings import Settings
from companion.tables.service import Tables
from companion.web import api, pages, problems
from companion.web.api.bodies import BODY_LIMIT
from companion.web.limits import Limits

_POLICY = (
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def create_app(tables: Tables, settings: Settings, public_url: str | None = None) -> Flask:
    app = Flask(__name__)
    # One byte over, so that a body sent without a length is seen to be too long and not just cut.
    app.config.update(MAX_CONTENT_LENGTH=BODY_LIMIT + 1, PUBLIC_URL=public_url)
    app.extensions.update(tables=tables, limits=Limits(tables, settings.rate_limits))
    app.register_blueprint(api.blueprint)
    app.register_blueprint(pages.blueprint)
    problems.register(app)
    app.after_request(_protect)
    if hops := settings.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, hops, hops, hops, 0, hops)  # type: ignore[method-assign]
    return app


def _protect(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
    if request.blueprint == "api":
        response.headers.setdefault("Cache-Control", "no-store")
    return response
