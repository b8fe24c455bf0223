"""The official Python SDK, unchanged, against `cordboard sandbox`."""

import inspect
import json
import os
import re
import subprocess
import time
import unittest
import urllib.request
import warnings
from pathlib import Path
from typing import Any, Callable, Iterator

import PureCloudPlatformClientV2 as sdk
import websocket
from PureCloudPlatformClientV2.rest import ApiException

BINARY = os.environ.get("CORDBOARD_BIN", str(Path(__file__).parents[2] / "target/debug/cordboard"))
ROUTE = re.compile(r"resource_path = '([^']+)'")
LOOPBACK = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def letters(name: str) -> str:
    """What `get_user_roles` and `getUserRoles` have in common."""
    return re.sub(r"[^a-z0-9]", "", name.lower())


class SandboxTest(unittest.TestCase):
    origin: str
    client: Any

    @classmethod
    def setUpClass(cls) -> None:
        command = [BINARY, "sandbox", "--port", "0", "--users", "130"]
        process = cls.enterClassContext(
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        )
        cls.addClassCleanup(process.terminate)
        cls.origin = process.stdout.readline().strip()
        # With no address the SDK would fall back to a real region.
        if not cls.origin.startswith("http://127.0.0.1:"):
            raise RuntimeError("the sandbox stopped before it printed its address")
        sdk.configuration.host = cls.origin
        cls.client = sdk.api_client.ApiClient().get_client_credentials_token("sandbox", "sandbox")

    def test_creates_reads_updates_and_deletes(self) -> None:
        routing = sdk.RoutingApi(self.client)
        code = routing.post_routing_wrapupcodes({"name": "Rückruf"})
        routing.put_routing_wrapupcode(code.id, {"name": "Call back"})
        read = routing.get_routing_wrapupcode(code.id)
        self.assertEqual((read.name, read.division.name, read.date_created), ("Call back", "Home", code.date_created))
        routing.delete_routing_wrapupcode(code.id)
        with self.assertRaises(ApiException) as refusal:
            routing.get_routing_wrapupcode(code.id)
        self.assertEqual(refusal.exception.status, 404)

    def test_walks_every_page(self) -> None:
        users = sdk.UsersApi(self.client)
        first = users.get_users(page_size=50, state="any")
        pages = [users.get_users(page_size=50, state="any", page_number=n + 1) for n in range(first.page_count)]
        ids = [user.id for page in pages for user in page.entities]
        self.assertEqual((len(ids), len(set(ids))), (first.total, first.total))
        self.assertGreaterEqual(first.total, 130)

    def test_runs_a_job_to_its_results(self) -> None:
        analytics = sdk.AnalyticsApi(self.client)
        query = {"interval": "2000-01-01T00:00:00Z/2100-01-01T00:00:00Z"}
        job = analytics.post_analytics_conversations_details_jobs(query).job_id
        self.assertEqual(analytics.get_analytics_conversations_details_job(job).state, "FULFILLED")
        results = analytics.get_analytics_conversations_details_job_results(job, page_size=1000)
        self.assertEqual(len(results.conversations), 240)
        self.assertLess(results.conversations[0].conversation_start.timestamp(), time.time())

    def test_hears_a_change_that_it_subscribed_to(self) -> None:
        notifications, users = sdk.NotificationsApi(self.client), sdk.UsersApi(self.client)
        me, channel = users.get_users_me(), notifications.post_notifications_channels()
        socket = websocket.create_connection(channel.connect_uri, timeout=20, http_no_proxy=["127.0.0.1"])
        self.addCleanup(socket.close)
        notifications.post_notifications_channel_subscriptions(channel.id, [{"id": f"v2.users.{me.id}"}])
        users.patch_user(me.id, {"version": me.version, "title": "Director"})
        self.assertEqual(json.loads(socket.recv())["eventBody"]["title"], "Director")

    def test_decodes_the_reply_of_every_get(self) -> None:
        listing = subprocess.run([BINARY, "list", "--json"], capture_output=True, check=True).stdout
        names = {entry["path"]: entry["name"] for entry in json.loads(listing) if entry["method"] == "GET"}
        # The SDK leaves a guest's token to its user, and the sandbox takes any.
        self.client.set_default_header("Authorization", f"Bearer {self.client.access_token}")
        # Deprecated operations are called on purpose. The SDK resets every filter, so its warnings are recorded.
        self.enterContext(warnings.catch_warnings(record=True))
        decoded, unknown = 0, 0
        for method in self.getters():
            name = names.get(ROUTE.search(inspect.getsource(method)).group(1))
            if name is None:
                unknown += 1
                continue
            with self.subTest(name):
                params = {letters(key): value for key, value in self.sample(name).items()}
                required = [key for key in inspect.signature(method).parameters if key != "kwargs"]
                try:
                    method(*(params.get(letters(key), "example") for key in required))
                except ApiException as error:
                    self.fail(f"{error.status} {error.body}")
                decoded += 1
        print(f"decoded {decoded} GETs; {unknown} more are newer than the registry")
        self.assertGreater(decoded, 1500)

    def getters(self) -> Iterator[Callable[..., Any]]:
        """Each GET once, though several API classes may offer it."""
        seen: set[str] = set()
        for class_name in sorted(name for name in dir(sdk) if name.endswith("Api")):
            api = getattr(sdk, class_name)(self.client)
            for name in sorted({name for name in dir(api) if name.startswith("get_")} - seen):
                seen.add(name)
                yield getattr(api, name)

    def sample(self, operation: str) -> dict[str, Any]:
        url = f"{self.origin}/sandbox/samples/{operation}"
        request = urllib.request.Request(url, method="POST", headers={"Authorization": "Bearer sandbox"})
        with LOOPBACK.open(request) as reply:
            return json.load(reply)["params"]
