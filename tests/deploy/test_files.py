import re

import yaml

from casino.alerts.models import Alert
from casino.ops.local import processes
from casino.ops.local.programs import CHECKOUT
from casino.tasks.app import app
from tests.deploy.stack import DEPLOY, SERVERS, SERVICES, command_of

EXAMPLE = (DEPLOY / "example.env").read_text()
SETTING = re.compile(r"^#?([A-Z_]+)=(.*)$", re.MULTILINE)
DOCUMENTED = [name for name, _ in SETTING.findall(EXAMPLE)]


def test_the_example_environment_explains_every_setting_once_and_no_other():
    source = "".join(path.read_text() for path in (CHECKOUT / "casino").rglob("*.py"))
    read = re.findall(r'(?:\benv\.\w+\(|environ\.get\(|environ\[)\s*"([A-Z_]+)"', source)
    composed = re.findall(r"\$\{(\w+)", (DEPLOY / "compose.yaml").read_text())
    assert sorted(DOCUMENTED) == sorted({*read, *composed})
    assert re.findall(r"^# .*\n#?([A-Z_]+)=", EXAMPLE, re.MULTILINE) == DOCUMENTED


def test_compose_passes_on_every_setting_that_it_does_not_decide_itself():
    offered = SETTING.findall(EXAMPLE.partition("## For running without compose.yaml")[0])
    compose = (DEPLOY / "compose.yaml").read_text()
    assert [name for name, _ in offered if name not in compose] == []


def test_no_server_is_given_the_password_of_a_role_that_owns_anything():
    for service in SERVERS:
        assert not re.search("OWNER|SUPERUSER", str(SERVICES[service]["environment"]))


def test_only_the_proxy_is_published_and_all_that_keeps_running_has_a_health_check():
    assert [name for name, service in SERVICES.items() if "ports" in service] == ["proxy"]
    assert [name for name, each in SERVICES.items() if "healthcheck" not in each] == ["migrate"]


def test_every_tasks_queue_has_a_worker_under_compose_and_under_serve():
    app.loader.import_default_modules()
    own = [name for name in app.tasks if name.startswith("casino.")]
    queues = {app.amqp.router.route({}, name)["queue"].name for name in own}
    for commands in (
        [" ".join(command_of(service)) for service in SERVERS],
        processes.COMMANDS.values(),
    ):
        assert set(",".join(re.findall(r"-Q (\S+)", " ".join(commands))).split(",")) == queues


def test_the_runbook_covers_every_alert():
    runbook = "".join(
        (CHECKOUT / "docs" / name).read_text() for name in ("operations.md", "alerts.md")
    )
    [group] = yaml.safe_load((DEPLOY / "alerts.yaml").read_text())["groups"]
    alerts = [*(rule["alert"] for rule in group["rules"]), *Alert.Kind.values]
    assert [alert for alert in alerts if f"`{alert}`" not in runbook] == []
