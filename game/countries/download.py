"""One small file over HTTP, from a server that may misbehave in any way."""

import time
import warnings
from typing import Any

import urllib3

# The builds leave out requests' guesser of text encodings, since a flag is not text.
warnings.filterwarnings("ignore", "Unable to find acceptable character detection")
import requests  # noqa: E402

TIMEOUT_S, MAX_S, MAX_REDIRECTS = 4, 10, 3


class Unreachable(Exception):
    """Raised when the server did not answer, failed, or sent too much."""


def _drop_redirect_body(response: requests.Response, **_: Any) -> None:
    """Discard a redirect's body, which requests would read to its end, however long it is."""
    if response.is_redirect:
        response.close()


def download(url: str, max_bytes: int) -> bytes:
    """The body, or nothing where the server answers that it has no such file."""
    give_up = time.monotonic() + MAX_S
    try:
        with requests.Session() as session:
            session.max_redirects = MAX_REDIRECTS
            session.hooks["response"].append(_drop_redirect_body)
            with session.get(url, stream=True, timeout=TIMEOUT_S) as response:
                # FlagsAPI answers 500 for a flag that it lacks, so that is no sign of failure.
                if response.status_code > 500 or response.status_code == 429:
                    raise Unreachable
                body = bytearray()
                # read1 returns whatever has come, so a trickle cannot outlast the deadline.
                while response.ok and (chunk := response.raw.read1(65536, decode_content=True)):
                    body += chunk
                    if len(body) > max_bytes or time.monotonic() > give_up:
                        raise Unreachable
                return bytes(body)
    except (OSError, ValueError, urllib3.exceptions.HTTPError) as error:
        raise Unreachable from error
