"""What other tools make of Cordboard's output: a generated client, DuckDB and pandas."""

import contextlib
import importlib
import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import duckdb
import pandas

BINARY = os.environ.get("CORDBOARD_BIN", str(Path(__file__).parents[2] / "target/debug/cordboard"))
TABLES = ["conversations", "participants", "sessions", "segments", "metrics", "statuses", "users", "queues", "codes"]


class InFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.options = {"cwd": self.folder, "env": {"HOME": str(self.folder)}, "text": True}

    def cordboard(self, *words):
        return subprocess.run([BINARY, *words], check=True, capture_output=True, **self.options).stdout


class GeneratedClientTest(InFolder):
    def test_a_generated_client_reads_plans_and_walks(self):
        self.cordboard("openapi", "--area", "users", "--with-catalog", "--out", "api.json")
        (self.folder / "config.json").write_text(json.dumps({"post_hooks": []}))
        generate = ["generate", "--path", "api.json", "--config", "config.json", "--meta", "none", "--fail-on-warning"]
        subprocess.run([sys.executable, "-m", "openapi_python_client", *generate], check=True, **self.options)
        explore = [BINARY, "explore", "--sandbox", "--no-open", "--port", "0"]
        explorer = self.enterContext(
            subprocess.Popen(explore, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, **self.options)
        )
        self.addCleanup(explorer.terminate)
        link = urlsplit(explorer.stdout.readline().strip())
        sys.path.insert(0, str(self.folder))
        self.addCleanup(sys.path.remove, str(self.folder))

        def module(name):
            return importlib.import_module(f"cordboard_explorer_client{name}")

        models, token = module(".models"), parse_qs(link.query)["token"][0]
        client = module("").AuthenticatedClient(f"http://{link.netloc}", token, httpx_args={"trust_env": False})
        self.enterContext(client)
        ana = "email:ana.ribeiro@example.com"
        user = module(".api.users.get_user").sync(client=client, body=models.GetUserBody(user_id=ana)).body
        self.assertEqual((type(user), user.state.value), (models.User, "active"))
        change = models.PatchUserBody.from_dict({"userId": ana, "body": {"version": user.version, "title": "Lead"}})
        patched = module(".api.users.patch_user").sync(client=client, body=change)
        self.assertEqual(patched.body.title, "Lead")

        undo = models.CordboardPlanOfUndo(undo=patched.run)
        plan = module(".api.default.explorer_make_plan").sync(client=client, body=undo)
        run = module(".api.default.explorer_apply_plan").sync(plan.id, client=client).run
        self.assertEqual(module(".api.default.explorer_get_run").sync(run, client=client, wait=60).state.value, "undone")

        every = models.ExplorerWalkPagesBody.from_dict({"state": "any"})
        text = module(".api.default.explorer_walk_pages").sync("getUsers", client=client, body=every)
        lines = [models.CordboardLine.from_dict(json.loads(line)) for line in text.splitlines()]
        self.assertEqual((sum(len(line.items or []) for line in lines), lines[-1].done), (60, True))


class WarehouseTest(InFolder):
    def test_duckdb_and_pandas_load_an_extract_as_it_is(self):
        counts = {}
        for ending in ["jsonl", "csv"]:
            self.cordboard("extract", ending, "-o", ending, "--sandbox")
            with contextlib.chdir(self.folder / ending), duckdb.connect() as database:
                database.execute(Path("views.sql").read_text())
                for table in TABLES:
                    files = [file for file in Path(table).iterdir() if file.stat().st_size]
                    frames = [pandas.read_csv(f) if ending == "csv" else pandas.read_json(f, lines=True) for f in files]
                    self.assertEqual(len({tuple(frame.columns) for frame in frames}), 1, table)
                    typed, guessed = (database.sql(f"FROM {source}") for source in [table, f"'{table}/*.{ending}'"])
                    self.assertEqual(guessed.columns, typed.columns)
                    # A checksum reads every cell, so one that does not fit its type fails here.
                    sizes = {rows.aggregate("count(*), sum(hash(*COLUMNS(*)))").fetchall()[0][0] for rows in [typed, guessed]}
                    self.assertEqual(sizes, {sum(map(len, frames))}, table)
                    counts[ending, table] = sizes.pop()
                talk = "FROM metrics JOIN participants USING (conversationId, participantId) JOIN users u USING (userId)"
                self.assertGreater(database.sql(f"SELECT sum(value) {talk} WHERE u.email LIKE '%@%'").fetchall()[0][0], 0)
                day_lengths = "SELECT sum(epoch(endTime - startTime)) FROM statuses WHERE type = 'presence' GROUP BY userId"
                days = database.sql(f"{day_lengths}, floor(epoch(startTime) / 86400) HAVING count(*) = count(endTime)")
                self.assertEqual(set(days.fetchall()), {(86_400,)})
        self.assertTrue(all(counts["jsonl", table] == counts["csv", table] > 0 for table in TABLES), counts)
