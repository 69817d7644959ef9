"""What `open` needs of Windows: its sockets, its random numbers, and the user's profile. tests/open has the rest."""

import contextlib
import http.client
import json
import signal
import subprocess
from urllib.parse import urlsplit


@contextlib.contextmanager
def opened(windows, port):
    """Gives the address of a running puri, and ends that with Ctrl-C."""

    def as_in_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    call = ("open", "--no-browser", "--port", port)
    with windows.start(*call, stdout=subprocess.PIPE, preexec_fn=as_in_a_terminal) as process:
        try:
            yield urlsplit(process.stdout.readline().decode().strip())
        finally:
            process.send_signal(signal.SIGINT)


def post(address, path, key, request):
    with contextlib.closing(http.client.HTTPConnection(address.netloc)) as connection:
        headers = {"Origin": f"http://{address.netloc}", "Authorization": f"Bearer {key.removeprefix('key=')}"}
        connection.request("POST", path, request and json.dumps(request), headers)
        response = connection.getresponse()
        return response.status, response.read().decode()


def test_it_checks_java_is_found_by_a_second_start_and_comes_back_on_its_port(windows, root):
    solution = {"language": "java", "source": (root / "web/samples/any/mistake.java").read_text()}
    with opened(windows, 0) as first:
        _, lines = post(first, "/call/check", first.fragment, {"problem": "42862", "solution": solution})
        answer = json.loads(lines.splitlines()[-1])["answer"]
        assert answer.get("input") == "2\n[1,2]\n[1]\n", answer
        assert windows.puri("open", "--no-browser", "--port", first.port).stdout.strip() == first.geturl()
    with opened(windows, first.port) as second:
        assert second.port == first.port
        assert post(second, "/enter", first.fragment, None)[0] == 401
