"""The four Actions, at a table of people who never complete, so there is time to draw each card."""

import re

import pytest
import requests
from playwright.sync_api import expect


class Friend:
    """Another person at the table, playing through the API."""

    def __init__(self, table_url, name):
        self.url = table_url
        token = requests.post(f"{self.url}/seats", json={"name": name}, timeout=20).json()["token"]
        self.headers = {"Authorization": f"Bearer {token}"}

    def look(self):
        return requests.get(self.url, headers=self.headers, timeout=20).json()

    def play(self, *wanted):
        """Makes a wanted move if it can, or else swaps the whole hand. Returns the type of the move."""
        state = self.look()
        swap = {"type": "discard", "cards": [card["id"] for card in state["view"]["hand"]]}
        move = next((move for kind in wanted for move in state["moves"] if move["type"] == kind), swap)
        self.send(move)
        return move["type"]

    def send(self, move):
        requests.post(f"{self.url}/moves", json=move, headers=self.headers, timeout=20).raise_for_status()


@pytest.fixture
def table(url, person):
    me = person()
    me.host(url, "Sam")
    friends = [Friend(f"{url}/api/v1/tables/{me.code}", name) for name in ("Kim", "Lee")]
    me.button("Start the game").click()
    expect(me.prompt).to_have_text("Your turn: tap a card")
    return me, friends


def next_turn(me, friends):
    for friend in friends:
        friend.play("play")
    expect(me.prompt).to_have_text("Your turn: tap a card")


def test_each_action_is_played_by_tapping_what_it_takes(table):
    me, friends = table
    to_try = {"Plagiarize", "Uncrumple", "Complication", "Brainstorm"}
    while to_try:
        usable = me.page.locator(".hand .card.action:not(:has(.note))", has_text=re.compile("|".join(to_try)))
        if not usable.count():
            me.take_turn()
            next_turn(me, friends)
            continue
        usable.first.click()
        action = me.page.locator("#sheet-title").inner_text()
        if action == "Brainstorm":
            me.press(me.sheet.get_by_role("button", name="Brainstorm"))
            expect(me.prompt).to_have_text("Brainstorm: keep one idea")
        option = me.page.locator(".options button").first
        if option.count():
            expect(option).to_contain_text(re.compile("Adds|Replaces “"))
            words = option.locator(".words").inner_text()
            me.press(option)
            expect(me.page.locator(".outline")).to_contain_text("secret" if words == "Face down" else words)
            to_try.remove(action)
        else:
            me.press(me.button("Keep none of them"))
        next_turn(me, friends)


def test_a_victim_is_told_and_chooses_the_extra_discard(table):
    me, (kim, lee) = table
    while True:
        me.take_turn()
        lee.play()
        if kim.play("plagiarize") == "plagiarize":
            break
        expect(me.prompt).to_have_text("Your turn: tap a card")
    expect(me.page.get_by_role("alert")).to_contain_text("You were plagiarized! Kim took")
    expect(me.page.locator(".hand .card")).to_have_count(7)

    me.page.locator(".hand .card:not(.action)").first.click()
    me.sheet.locator(".primary").first.click()
    unwanted = me.sheet.locator(".card .words").first.inner_text()
    me.pay_for_plagiarism()
    expect(me.page.locator(".hand .card")).to_have_count(5)
    me.button("Discards").click()
    expect(me.sheet).to_contain_text(unwanted)


def test_a_story_written_early_is_told_in_its_turn_without_its_dropped_card(table):
    me, friends = table
    characters = me.page.locator(".outline .character:not(.gap)")
    while characters.count() < 2 or not me.button("Complete my story").count():
        spare = me.page.locator(".hand .card.character")
        if spare.count() and characters.count() < 2:
            spare.first.click()
            me.press(me.button("Add to my story"))
        else:
            me.take_turn()
        for friend in friends:
            friend.play()
        expect(me.prompt).to_have_text("Your turn: tap a card")
    me.press(me.button("Complete my story"))

    dropped, *kept = me.story_cards()
    me.page.locator("#story").fill(". ".join(kept))
    me.button("Tell my story").click()
    me.button("Drop it").click()
    me.button("Tell my story").click()
    expect(me.page.locator(".queued")).to_contain_text("Your story is ready")

    while friends[0].look()["phase"] == "writing":
        for friend in friends:
            if any(move["type"] in ("discard", "complete") for move in friend.look()["moves"]):
                friend.play("complete", "play")
    expect(me.page.locator(".tale").first.locator(".words")).to_have_text(kept)
    expect(me.page.locator(".tale").first).not_to_contain_text(dropped)

    teller = next(friend for friend in friends if friend.look()["moves"])
    teller.send({"type": "tell", "text": "Nothing happened."})
    me.button("Challenge").first.click()
    expect(me.page.locator(".disputes li").first).to_contain_text("Challenged by you")
