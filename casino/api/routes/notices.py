"""Notices: alerts and the morning report, by e-mail or chat."""

from datetime import datetime, time
from http import HTTPStatus
from typing import Annotated

from pydantic import Field, StringConstraints

from casino.alerts.models import Alert
from casino.api.calls import Call
from casino.api.operations import Routes
from casino.api.paging import Page, Paged, given, page_of
from casino.api.shapes import Answer, Body, Label, example
from casino.integrations.models import Channel, Notice
from casino.integrations.notices import channels
from casino.staff.rights import Right

routes = Routes("Notices")

OFF = "off"

ReportTime = Annotated[str, StringConstraints(pattern=rf"^(([01][0-9]|2[0-3]):[0-5][0-9]|{OFF})$")]


class NoticeChoice(Body):
    """What is null or left out stays as it is."""

    model_config = example(alert_kinds=["large_award", "round_stuck"], report_at="08:00")

    alert_kinds: Annotated[list[Alert.Kind], Field(max_length=100)] | None = None
    report_at: ReportTime | None = Field(None, description="By the casino's clocks, or `off`.")


class NoticeTest(Body):
    with_report: bool = Field(False, description="Send yesterday's report as the test.")


class ChannelAnswer(Answer):
    name: str
    service: str = Field(description="The scheme of its address, such as `mailtos` or `slack`.")
    alert_kinds: list[str]
    report_at: str = Field(description="Such as `08:00`, or `off`.")
    waiting: int = Field(description="Notices that are written and not yet sent.")


class Channels(Page[ChannelAnswer]):
    alert_kinds: list[str] = Field(description="All that can be chosen.")


class NoticeLine(Answer):
    id: int
    channel_id: str = Field(serialization_alias="channel")
    kind: Notice.Kind
    subject: str
    body: str
    file_name: str | None
    written_at: datetime
    sent_at: datetime | None
    due_at: datetime | None = Field(description="Of the next try. Null if there will be none.")
    failures: int
    error: str | None = Field(description="Of the last try.")


class NoticeFilter(Paged):
    channel: Label | None = None


@routes.get("notice-channels", Right.MANAGE_HOUSE)
def list_notice_channels(call: Call) -> Channels:
    """List the channels that the operator has set up, and what is sent to each."""
    return Channels(results=list(map(_answer, channels.listed())), alert_kinds=Alert.Kind.values)


@routes.patch("notice-channels/{channel}", Right.MANAGE_HOUSE)
def choose_notices(call: Call, channel: str, body: NoticeChoice) -> ChannelAnswer:
    """Choose the alerts that a channel is sent, and when it gets the morning report."""
    chosen = channels.lock(channel)
    kinds = chosen.alert_kinds if body.alert_kinds is None else body.alert_kinds
    report_at = chosen.report_at
    if body.report_at:
        report_at = None if body.report_at == OFF else time.fromisoformat(body.report_at)
    channels.choose(chosen, kinds, report_at, by=call.actor, now=call.now)
    return _answer(chosen)


@routes.post("notice-channels/{channel}/test", Right.MANAGE_HOUSE, status=HTTPStatus.ACCEPTED)
def send_notice_test(call: Call, channel: str, body: NoticeTest) -> NoticeLine:
    """Have a test sent, once. The result appears among the notices."""
    test = channels.ask_for_test(channel, with_report=body.with_report, now=call.now)
    return NoticeLine.model_validate(test)


@routes.get("notices", Right.MANAGE_HOUSE)
def list_notices(call: Call, query: NoticeFilter) -> Page[NoticeLine]:
    """List the notices that wait, and those of the last 30 days, newest first."""
    notices = Notice.objects.filter(**given(channel=query.channel)).defer("file")
    return Page.of(NoticeLine, *page_of(call, query, notices, "-id"))


def _answer(channel: Channel) -> ChannelAnswer:
    return ChannelAnswer(
        name=channel.name,
        service=channels.service_of(channel),
        alert_kinds=channel.alert_kinds,
        report_at=OFF if channel.report_at is None else f"{channel.report_at:%H:%M}",
        waiting=Notice.objects.filter(channel=channel.name).exclude(due_at=None).count(),
    )
