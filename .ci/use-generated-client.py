"""Checks a client that openapi-python-client made: it has every operation, and those whose bodies
or answers are not JSON work. Run by check-openapi, with the API's address and a token."""

import io
import json
import sys
from pathlib import Path

import generated
from generated.api.coach import read_upload, review_game
from generated.api.history import export_game, export_history
from generated.api.users import get_photo, set_photo
from generated.types import File

api, token, finished_game, photo = sys.argv[1:]
client = generated.AuthenticatedClient(api, token, httpx_args={"trust_env": False})

paths = client.get_httpx_client().get("/openapi.json").json()["paths"]
operations = {it["operationId"] for methods in paths.values() for it in methods.values()}
modules = {file.stem for file in Path(generated.__file__).parent.glob("api/*/*.py")}
assert operations <= modules, f"not generated: {operations - modules}"

pdn = export_game.sync(finished_game, client=client)
assert "1. a3-b4" in pdn, pdn
assert pdn in export_history.sync("tester", client=client)
review = review_game.sync(finished_game, client=client)
assert [json.loads(line)["ply"] for line in review.splitlines()] == [1, 2, 3], review
assert export_game.sync("missing", client=client).code == "game_not_found"

uploaded = read_upload.sync(client=client, body=File(io.BytesIO(pdn.encode())))
assert len(uploaded.items[0].nodes) == 4, uploaded
profile = set_photo.sync(client=client, body=File(io.BytesIO(Path(photo).read_bytes())))
jpeg = get_photo.sync(profile.photo.rsplit("/", 1)[1], client=client)
assert jpeg.payload.read().startswith(b"\xff\xd8")
print(f"The generated client has all {len(operations)} operations.")
