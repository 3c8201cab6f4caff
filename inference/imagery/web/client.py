"""One HTTP request at a time, to addresses that are allowed, with errors that give no key away."""

import ipaddress
import logging
import re
import socket
import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from urllib.parse import unquote, urljoin, urlsplit

import urllib3
from urllib3.connection import HTTPConnection
from urllib3.util.connection import create_connection

from inference.errors import ImageryUnavailableError, UnreadableImageryError

Network = ipaddress.IPv4Network | ipaddress.IPv6Network
EVERYWHERE = (ipaddress.ip_network("0.0.0.0/0"), ipaddress.ip_network("::/0"))
# IPv6 addresses that stand for the IPv4 address in their last 32 bits.
WRAPPERS = tuple(map(ipaddress.ip_network, ("::ffff:0:0/96", "64:ff9b::/96")))
CONNECTIONS = 16
MAX_REDIRECTS = 5
MAX_BODY_BYTES = 32 << 20
TIMEOUT_S = 30

# These loggers quote whole URLs.
for name in ("urllib3.connectionpool", "urllib3.connection"):
    logging.getLogger(name).addFilter(lambda record: False)


class Request(NamedTuple):
    url: str
    headers: Mapping[str, str] = {}
    body: bytes | None = None  # makes it a POST
    keep_as: str | None = None  # names the answer, if it is never to be fetched again

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""

    def redact(self, text: str) -> str:
        """Hides any part of this request that a server's message repeats and that could be a key."""
        parts = urlsplit(self.url)
        words = re.split(r"[/?&=:@]", f"{parts.netloc.rpartition('@')[0]}/{parts.path}?{parts.query}")
        words += [word for value in self.headers.values() for word in value.split()]
        keys = re.findall(r"(?i)(?:key|token|sig|secret|password)\w*=([^&]+)", parts.query)
        for word in sorted(keys + [word for word in words if len(word) >= 12], key=len, reverse=True):
            text = text.replace(word, "…").replace(unquote(word), "…")
        return text


class Reply(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes


def is_allowed(address: str, private_networks: Sequence[Network]) -> bool:
    ip = ipaddress.ip_address(address.partition("%")[0])
    if isinstance(ip, ipaddress.IPv6Address):
        ip = ipaddress.ip_address(ip.packed[-4:]) if any(ip in n for n in WRAPPERS) else ip.sixtofour or ip
    public = ip.is_global and not (ip.is_multicast or ip.is_reserved or getattr(ip, "is_site_local", False))
    return public or any(ip in network for network in private_networks)


def check_url(url: str) -> None:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise UnreadableImageryError("That is not a web address: it must start with https:// or http://.")


class Client:
    def __init__(self, private_networks: Sequence[Network] = ()) -> None:
        self._pools = urllib3.PoolManager(maxsize=CONNECTIONS, retries=False, timeout=TIMEOUT_S)

        class Guarded(HTTPConnection):
            def _new_conn(self) -> socket.socket:
                return _connect(self.host, self.port, private_networks)

        class Plain(urllib3.HTTPConnectionPool):
            ConnectionCls = Guarded

        class Secure(urllib3.HTTPSConnectionPool):
            ConnectionCls = type("GuardedTls", (Guarded, urllib3.connection.HTTPSConnection), {})

        self._pools.pool_classes_by_scheme = {"http": Plain, "https": Secure}

    def send(self, request: Request) -> Reply:
        """Follows redirects, and raises ImageryUnavailableError if no whole answer comes."""
        for _ in range(MAX_REDIRECTS + 1):
            check_url(request.url)
            reply = self._send_once(request)
            if reply.status not in (301, 302, 303, 307, 308) or "Location" not in reply.headers:
                return reply
            try:
                moved = request._replace(url=urljoin(request.url, reply.headers["Location"]))
            except ValueError:
                raise UnreadableImageryError(f"{request.host} redirects to a malformed address.") from None
            if urlsplit(moved.url)[:2] != urlsplit(request.url)[:2]:
                shareable = {k: v for k, v in request.headers.items() if k in ("Range", "Content-Type")}
                moved = moved._replace(headers=shareable)
            request = moved
        raise UnreadableImageryError(f"{request.host} redirects more than {MAX_REDIRECTS} times.")

    def _send_once(self, request: Request) -> Reply:
        headers = {"User-Agent": "Roofpin", **request.headers}
        if (parts := urlsplit(request.url)).password:
            headers |= urllib3.make_headers(basic_auth=unquote(f"{parts.username}:{parts.password}"))
        method = "GET" if request.body is None else "POST"
        try:
            response = self._pools.urlopen(
                method, request.url, False, headers=headers, body=request.body, preload_content=False
            )
            return Reply(response.status, response.headers, _body(response, request))
        except urllib3.exceptions.SSLError:
            raise ImageryUnavailableError(f"No secure connection could be made to {request.host}.") from None
        except ValueError:
            raise UnreadableImageryError(
                "The address or its headers hold characters that cannot be sent."
            ) from None
        except (urllib3.exceptions.HTTPError, OSError):
            raise ImageryUnavailableError(
                f"{request.host} could not be reached, or did not answer."
            ) from None


def _connect(host: str, port: int, private_networks: Sequence[Network]) -> socket.socket:
    """Connects to the very addresses that were checked, so a name cannot change in between."""
    addresses = [str(found[4][0]) for found in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)]
    if not all(is_allowed(address, private_networks) for address in addresses):
        raise UnreadableImageryError(
            f"{host} is a private or loopback address. An admin can allow it with ROOFPIN_PRIVATE_NETWORKS."
        )
    for address in addresses:
        try:
            return create_connection((address, port), 10, None, HTTPConnection.default_socket_options)
        except OSError:
            continue
    raise ConnectionError


def _body(response: urllib3.BaseHTTPResponse, request: Request) -> bytes:
    body, deadline = bytearray(), time.monotonic() + 2 * TIMEOUT_S
    try:
        while piece := response.read1(1 << 20, decode_content=True):
            body += piece
            if len(body) > MAX_BODY_BYTES:
                cause = (
                    "cannot send parts of a file" if "Range" in request.headers else "sent no tile or list"
                )
                raise UnreadableImageryError(f"{request.host} {cause}: its answer is over 32 MB.")
            if time.monotonic() > deadline:
                raise TimeoutError
        return bytes(body)
    except BaseException:
        response.close()
        raise
    finally:
        response.release_conn()
