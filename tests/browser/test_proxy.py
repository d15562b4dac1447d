"""The page on plain HTTP, by a name other than localhost, under a sub-path behind a proxy."""

import threading

import pytest
import requests
from playwright.sync_api import expect
from werkzeug import Request, Response
from werkzeug.serving import make_server

from tests.browser.player import HOME_NETWORK

PREFIX = "/stories"


@pytest.fixture
def proxied(serve):
    upstream = serve(COMPANION_PROXIES="1").url

    @Request.application
    def forward(request):
        if not request.path.startswith(f"{PREFIX}/"):
            return Response(status=404)
        answer = requests.request(
            request.method,
            upstream + request.path.removeprefix(PREFIX),
            headers={**request.headers, "X-Forwarded-Prefix": PREFIX, "X-Forwarded-Host": request.host},
            data=request.get_data(),
            stream=True,
            timeout=60,
        )
        kind = answer.headers.get("Content-Type")
        return Response(answer.iter_content(None), answer.status_code, content_type=kind)

    proxy = make_server("127.0.0.1", 0, forward, threaded=True)
    threading.Thread(target=proxy.serve_forever, daemon=True).start()
    yield f"http://{HOME_NETWORK}:{proxy.port}{PREFIX}/"
    proxy.shutdown()


def test_links_pictures_and_live_updates_work(proxied, person):
    host, missing = person(), []
    host.page.on("response", lambda response: response.status >= 400 and missing.append(response.url))
    link = host.host(proxied, "Sam")
    assert not host.page.evaluate("isSecureContext")
    expect(host.page.get_by_label("Link to this table", exact=True)).to_have_value(link)
    expect(host.page.get_by_alt_text("QR code")).to_be_visible()
    host.button("Copy").click()
    expect(host.page.locator("#toast")).to_have_text("Link copied.")

    host.button("Start with 2 AI authors").click()
    expect(host.prompt).to_have_text("Your turn: tap a card")
    host.take_turn()
    expect(host.page.locator(".outline")).to_contain_text("Turn 2")

    host.page.goto(proxied)
    host.page.get_by_role("link", name="Get the juror’s feedback").click()
    host.page.get_by_label("Your story").fill("It rained.")
    host.button("Deal me four").click()
    host.button("Read my story").click()
    host.page.get_by_role("link", name="Revise it").click()
    expect(host.page.get_by_label("Your story")).to_have_value("It rained.")
    assert missing == []
