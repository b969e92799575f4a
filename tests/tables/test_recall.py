def test_rounds_are_found_by_seat_time_status_shift_and_day(pit, table):
    def numbers(**query):
        listed = pit.pit_boss.get(f"{table.path}/rounds", **query)["results"]
        return [each["number"] for each in listed]

    table.sit(1, 2)
    table.play(1)
    pit.wait(minutes=10)
    second = table.play(1, 2)
    pit.wait(days=1)
    table.count_tray("roll-shift")
    table.play(2)
    table.open_round()

    assert numbers() == [4, 3, 2, 1]
    assert (
        pit.pit_boss.get(f"{table.path}/rounds", seat=1)["results"][0]["hands"] == second["hands"]
    )
    assert (numbers(seat=1), numbers(seat=2), numbers(seat=3)) == ([2, 1], [3, 2], [])
    assert (numbers(status="betting"), numbers(shift=1)) == ([4], [2, 1])
    assert (numbers(dealer="dealer-c4-01"), numbers(dealer="relief")) == ([4, 3, 2, 1], [])
    assert (numbers(to="2026-03-02"), numbers(**{"from": "2026-03-03"})) == ([2, 1], [4, 3])
    assert numbers(until="2026-03-02T12:10:00Z") == [1]
    assert numbers(since="2026-03-02T07:10:00-05:00", seat=1) == [2]
    assert numbers(in_play_since="2026-03-02T12:10:00Z") == [4, 3, 2]
    assert numbers(in_play_since="2026-03-09T00:00:00Z") == [4]
    assert numbers(since="2026-03-01T12:11:00-23:59", seat=1) == [2]


def test_a_round_that_does_not_exist_is_named(pit, table):
    assert pit.auditor.refused("GET", f"{table.path}/rounds/1")["code"] == "unknown_round"
    assert pit.auditor.refused("GET", "tables/C4-99/rounds")["code"] == "unknown_table"
