from companion.tables.hub import EVERY_TABLE, Hub


def test_an_event_reaches_its_tables_listeners_only():
    hub = Hub()
    with hub.listen("A") as one, hub.listen("A") as two, hub.listen("B") as other:
        hub.publish("A", {"n": 1})
        hub.publish(EVERY_TABLE, {"n": 2})
    hub.publish("A", {"n": 3})
    assert list(one.queue) == list(two.queue) == [{"n": 1}, {"n": 2}]
    assert list(other.queue) == [{"n": 2}]


def test_a_listener_that_never_reads_blocks_nobody_and_stops_growing():
    hub = Hub()
    with hub.listen("A") as inbox:
        for number in range(1000):
            hub.publish("A", {"n": number})
        assert inbox.qsize() == inbox.maxsize


def test_a_fact_lasts_only_its_time():
    hub = Hub()
    hub.put("old", {"n": 1}, 0)
    hub.put("new", {"n": 2}, 3600)
    assert hub.get("old") is None
    hub.tidy()
    assert hub.get("new") == {"n": 2}
