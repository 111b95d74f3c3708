"""Plays Connect 4 against Parlor through its JSON routes, as near the middle as it can.

Start `parlor serve`, then: python3 examples/player.py [ADDRESS [LEVEL]]
"""

import json
import sys
import time
from http.client import HTTPConnection
from urllib.parse import urlsplit

address = urlsplit(sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:7447").netloc
level = sys.argv[2] if len(sys.argv) > 2 else "beginner"
server = HTTPConnection(address, timeout=30)


def call(path, body=None, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    server.request("POST" if body else "GET", path, body and json.dumps(body), headers)
    answer = json.load(server.getresponse())
    if "error" in answer:
        sys.exit(answer["error"])
    return answer


def choose(view):
    top_row = view["board"][0]
    return next(column for column in (4, 3, 5, 2, 6, 1, 7) if top_row[column - 1] is None)


table = call("/api/tables", {"game": "connect4", "vs": level})
path, token = f"/api/tables/{table['id']}", table["seats"][0]["token"]
print(f"Watch at http://{address}/games/{table['id']}")

while not (state := call(path, token=token))["over"]:
    if state["ask"] is None:
        time.sleep(0.05)
    else:
        move = {"ask": state["ask"], "action": f"drop {choose(state['view'])}"}
        call(f"{path}/actions", move, token)

print({(1,): "I won.", (2,): "I lost."}.get(tuple(state["winners"]), "It is a tie."))
