from limits import RateLimitItemPerMinute

from companion.web import limits

GUESSES = limits.WRONG_CODES.amount
NEIGHBOUR = {"environ_base": {"REMOTE_ADDR": "192.0.2.7"}}


def guess(api, times=GUESSES, **more):
    return {api.refused("GET", f"/tables/A{number}/preview", **more)["status"] for number in range(times)}


def test_thirty_pupils_behind_one_address_hit_no_limit(house, api):
    for pupil in range(30):
        for misspelt in ("BOARD", "BOARD", "B0ARD", f"A{pupil}"):
            assert api.refused("POST", f"/tables/{misspelt}/seats", json={"name": "Sam"})["status"] == 404
        host = api.ok("POST", "/tables", json={"game": "nanofictionary", "name": "Sam"})
        for _ in range(2):
            api.ok("POST", f"/tables/{host['code']}/seats", json={"name": "Sam"})
        for _ in range(5):
            api.ok("POST", f"/tables/{host['code']}/here", host["token"])
    assert len(house.rows()["seats"]) == 90


def test_a_guesser_learns_nothing_more_while_the_seated_play_on(house, api):
    party = house.lobby()
    table, host = f"/tables/{party.code}", party.tokens["s1"]
    assert guess(api) == {404}
    for code in (party.code, "AAAAA"):
        for token in (None, "made-up"):
            for method, path in [("GET", ""), ("GET", "/preview"), ("GET", "/events"), ("POST", "/seats")]:
                problem = api.refused(method, f"/tables/{code}{path}", token, json={"name": "Eve"})
                assert (problem["status"], "wrong table codes" in problem["detail"]) == (429, True)
    assert 0 < int(api("GET", f"{table}/preview").headers["Retry-After"]) <= 300
    api.ok("POST", f"{table}/seats", host, json={"ai": True})
    api.ok("POST", f"{table}/start", host)
    api.ok("GET", f"{table}/preview", **NEIGHBOUR)


def test_a_forwarded_address_counts_only_behind_a_declared_proxy(api_with):
    for proxies, status in [(0, 429), (1, 404)]:
        api = api_with(proxies=proxies)
        guess(api, headers={"X-Forwarded-For": "192.0.2.1"})
        assert guess(api, 1, headers={"X-Forwarded-For": "192.0.2.2"}) == {status}
        assert guess(api, 1, headers={"X-Forwarded-For": "192.0.2.2, 192.0.2.1"}) == {429}


def test_a_seat_that_floods_slows_only_itself(house, api, monkeypatch):
    monkeypatch.setattr(limits, "SEAT_WRITES", RateLimitItemPerMinute(3))
    party = house.game(people=2, ai=1)
    table, (ann, ben) = f"/tables/{party.code}", party.tokens.values()
    assert [api("POST", f"{table}/here", ann).status_code for _ in range(4)] == [204, 204, 204, 429]
    api.ok("GET", table, ann)
    api.ok("POST", f"{table}/here", ben)


def test_limits_can_be_turned_off(api_with, monkeypatch):
    monkeypatch.setenv("COMPANION_RATE_LIMITS", "off")
    assert guess(api_with(), GUESSES + 1) == {404}


def test_a_full_server_says_so(house, api):
    house.tables.live_limit = 0
    problem = api.refused("POST", "/tables", json={"game": "nanofictionary", "name": "Ann"})
    assert (problem["status"], "full" in problem["detail"]) == (429, True)
