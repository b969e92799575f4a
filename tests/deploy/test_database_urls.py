import pytest

from casino.core.database_urls import settings_of


@pytest.mark.parametrize(
    ("hosts", "host", "port"),
    [
        ("one,two", "one,two", ","),
        ("one:1,two:2", "one,two", "1,2"),
        ("one,two:2", "one,two", ",2"),
        ("one:1,two", "one,two", "1,"),
        ("[::1]:1,two:2", "::1,two", "1,2"),
    ],
)
def test_several_hosts_are_read_as_libpq_reads_them_and_the_primary_is_wanted(hosts, host, port):
    found = settings_of(f"postgresql://app:a%2Cb@{hosts}/casino?sslmode=require")
    assert [found[part] for part in ("HOST", "PORT", "PASSWORD")] == [host, port, "a,b"]
    assert found["OPTIONS"] == {"sslmode": "require", "target_session_attrs": "read-write"}


def test_one_host_is_taken_as_it_is_and_a_url_may_say_what_it_wants():
    assert settings_of("postgresql://app:a,b@one/casino")["OPTIONS"] == {}
    asked = settings_of("postgresql://app@one,two/casino?target_session_attrs=primary")
    assert asked["OPTIONS"] == {"target_session_attrs": "primary"}
