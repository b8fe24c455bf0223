"""The benchmark's jobs by the official Python SDK: ORIGIN JOB COUNT."""

import itertools
import json
import os
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import PureCloudPlatformClientV2 as sdk


def users(client: sdk.ApiClient, count: int) -> Iterator[object]:
    with ThreadPoolExecutor(16) as pool:
        yield from pool.map(sdk.UsersApi(client).get_user, (f"u{number}" for number in range(count)))


def conversations(client: sdk.ApiClient, pages: int) -> Iterator[object]:
    api = sdk.AnalyticsApi(client)
    for number in itertools.count(1):
        query = {"interval": str(pages), "paging": {"pageSize": 100, "pageNumber": number}}
        page = api.post_analytics_conversations_details_query(query)
        yield from page.conversations
        if number * 100 >= page.total_hits:
            return


def main(origin: str, job: str, count: str) -> None:
    sdk.configuration.host = origin
    sdk.configuration.access_token = "t"
    if authority := os.environ.get("EXTRA_CA_FILE"):
        sdk.configuration.ssl_ca_cert = authority
        sdk.configuration.create_mtls_or_ssl_context()
    client = sdk.ApiClient()
    for row in (users if job == "users" else conversations)(client, int(count)):
        print(json.dumps(client.sanitize_for_serialization(row)))


if __name__ == "__main__":
    main(*sys.argv[1:])
