"""The jobs of bulk.mjs by the official Python SDK: ORIGIN JOB."""

import csv
import itertools
import json
import sys
from collections.abc import Iterator
from pathlib import Path

import PureCloudPlatformClientV2 as sdk

Row = dict[str, object]


def chunks(items: list[Row], size: int) -> Iterator[list[Row]]:
    return (items[start : start + size] for start in range(0, len(items), size))


class Jobs:
    def __init__(self, client: sdk.ApiClient, rows: list[list[str]]) -> None:
        self.rows = rows
        self.output: list[Row] = []
        self.users, self.routing = sdk.UsersApi(client), sdk.RoutingApi(client)
        self.outbound, self.architect = sdk.OutboundApi(client), sdk.ArchitectApi(client)

    def find_user(self, email: str) -> sdk.User:
        by_email = {"type": "EXACT", "fields": ["email"], "value": email}
        by_state = {"type": "EXACT", "fields": ["state"], "values": ["active", "inactive"]}
        return self.users.post_users_search({"query": [by_email, by_state]}).results[0]

    def find_table(self) -> str:
        return str(self.architect.get_flows_datatables(name="Bench").entities[0].id)

    def retitle(self) -> None:
        for email, title in self.rows:
            user = self.find_user(email)
            self.users.patch_user(user.id, {"title": title, "version": user.version})

    def members(self) -> None:
        queue = self.routing.get_routing_queues(name="Bench").entities[0]
        for chunk in chunks([{"id": self.find_user(email).id} for (email,) in self.rows], 100):
            self.routing.post_routing_queue_members(queue.id, chunk)

    def contacts(self) -> None:
        list_id = self.outbound.get_outbound_contactlists(name="Bench").entities[0].id
        contacts: list[Row] = [
            {"contactListId": list_id, "data": {"name": name, "phone": phone}} for _, name, phone in self.rows
        ]
        for chunk in chunks(contacts, 1_000):
            made = self.outbound.post_outbound_contactlist_contacts(list_id, chunk)
            self.output += [{"outcome": "applied", "body": [contact]} for contact in made]

    def new_rows(self) -> None:
        table_id = self.find_table()
        for key, city in self.rows:
            self.architect.post_flows_datatable_rows(table_id, {"key": key, "city": city})

    def changed_rows(self) -> None:
        table_id = self.find_table()
        for key, city in self.rows:
            self.architect.put_flows_datatable_row(table_id, key, body={"key": key, "city": city})

    def export_users(self) -> None:
        expand = ["skills", "languages", "authorization"]
        for number in itertools.count(1):
            page = self.users.get_users(page_size=100, page_number=number, state="any", expand=expand)
            for user in page.entities:
                queues = self.users.get_user_queues(user.id, page_size=100).entities
                abilities = {"skills": user.skills, "languages": user.languages}
                self.output.append({"id": user.id, **abilities, "queues": queues, "roles": user.authorization.roles})
            if number >= page.page_count:
                return


def main(origin: str, job: str) -> None:
    sdk.configuration.host = origin
    sdk.configuration.access_token = "sandbox"
    client = sdk.ApiClient()
    jobs = Jobs(client, list(csv.reader(Path("rows.csv").read_text().splitlines()))[1:])
    getattr(jobs, job)()
    Path("output").write_text("".join(json.dumps(client.sanitize_for_serialization(row)) + "\n" for row in jobs.output))


if __name__ == "__main__":
    main(*sys.argv[1:])
