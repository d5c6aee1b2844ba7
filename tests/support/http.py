import json
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

_opener = build_opener(ProxyHandler({}))


def fetch(url, method="GET", key=None, body=None, **headers):
    """The status, and the body: decoded if it is JSON, else as text."""
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    headers |= {"Authorization": f"Bearer {key}"} if key else {}
    try:
        response = _opener.open(Request(url, body, headers, method=method), timeout=40)
    except HTTPError as error:
        response = error
    with response:
        text = response.read().decode(errors="replace")
        is_json = response.headers.get_content_type() == "application/json"
        return response.status, json.loads(text) if is_json else text
