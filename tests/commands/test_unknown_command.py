from subprocess import PIPE

from tests.commands.offline import start_casino


def test_an_unknown_command_is_bad_usage():
    process = start_casino("bogus", stdout=PIPE, stderr=PIPE)
    out, err = process.communicate()
    assert (process.returncode, out, err.splitlines()[0]) == (2, "", "There is no command 'bogus'.")
