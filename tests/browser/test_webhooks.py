"""The manager's pages of webhooks and notices, with receivers on loopback."""

from playwright.sync_api import expect

from tests.integrations.receivers import Receiver
from tests.running_casino import wait_for


def test_a_manager_adds_tests_unblocks_and_removes_a_webhook(floor, screen):
    desk = screen(floor.manager, "/manage/webhooks")
    with Receiver() as receiver:
        desk.press("Add a webhook")
        desk.fill({"Address": "127.0.0.1/hooks"})
        desk.press("Add")
        desk.sees("Tick the events to send.")
        desk.page.get_by_label("Service key issued").check()
        desk.press("Add")
        expect(desk.refusal_at("Address")).to_contain_text("Give an address such as")
        desk.confirm({"Address": receiver.url})
        secret = desk.page.locator("dialog code").text_content()
        desk.press("Close")
        desk.row(receiver.url).get_by_role("link").click()

        desk.press("Send a test")
        expect(desk.row("Webhook test")).to_contain_text("Delivered")
        assert receiver.taken[0].verified(secret)["type"] == "webhook_test"

        receiver.answer = lambda post, _: 500 if b"refused-hook" in post.body else 200
        for name in ("refused-hook", "taken-hook"):
            floor.manager.post("service-keys", name=name, rights=["view_floor"])
        expect(desk.region("Held up")).to_contain_text("The receiver answered 500.")
        desk.region("Held up").get_by_role("button").click()
        desk.confirm()
        wait_for(lambda: b"taken-hook" in receiver.taken[-1].body)

        desk.do("Remove")
        expect(desk.region("Receivers")).not_to_contain_text(receiver.url)


def test_a_manager_chooses_and_tests_notices(floor, screen):
    desk = screen(floor.manager, "/manage/notices")
    desk.press("Choose for pit")
    desk.page.get_by_label("Stamps overdue").check()
    desk.confirm({"Send yesterday's report at": "08:00"})
    expect(desk.region("Channels")).to_contain_text("08:00Stamps overdue")

    desk.do("Test pit")
    expect(desk.row("Test: Notices arrive")).to_contain_text("Sent")

    desk.press("Choose for pit")
    desk.page.get_by_label("Stamps overdue").uncheck()
    desk.confirm({"Send yesterday's report at": ""})
    expect(desk.region("Channels")).to_contain_text("NoneNone")
