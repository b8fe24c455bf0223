import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { createServer } from "node:net";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { buffer, text } from "node:stream/consumers";

const BINARY = resolve(import.meta.dirname, "../..", process.env.CORDBOARD_BIN ?? "target/debug/cordboard");

const portOf = async (server) => (await once(server.listen(0, "127.0.0.1"), "listening")) && server.address().port;

/** A team's replicas, their Redis and their proxy, all on loopback and in the rig's home folder. */
export class Office {
  replicas = [];
  #children = [];
  #env = {};
  #proxy;

  constructor(home, sandbox) {
    this.home = home;
    this.sandbox = sandbox;
  }

  /** Reads from the sandbox as its own client. */
  async platform(path) {
    const headers = { authorization: "Bearer sandbox" };
    return (await fetch(`${this.sandbox.url}/api/v2/${path}`, { headers })).json();
  }

  async #start(program, args, isReady = () => true) {
    const env = { HOME: this.home, PATH: process.env.PATH, ...this.#env };
    const child = spawn(program, args, { cwd: this.home, env });
    this.#children.push(child);
    const log = text(child.stderr);
    await once(child, "spawn");
    for await (const line of createInterface(child.stdout)) if (isReady(line)) return { child, line };
    throw new Error(`${program} stopped: ${await log}`);
  }

  async startRedis() {
    const probe = createServer();
    const port = await portOf(probe);
    await once(probe.close(), "close");
    const args = ["--bind", "127.0.0.1", "--port", port, "--save", ""];
    await this.#start("redis-server", args, (line) => line.includes("Ready to accept connections"));
    this.#env.CORDBOARD_REDIS_URL = `redis://127.0.0.1:${port}`;
    this.#env.CORDBOARD_SESSION_KEY = randomBytes(32).toString("hex");
  }

  /** Ends TLS, takes the replicas in turn, and passes over one that refuses the connection. */
  async startProxy() {
    const made = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout proxy.key -out proxy.pem";
    execFileSync("openssl", made.split(" "), { cwd: this.home, stdio: "pipe" });
    const [key, cert] = ["proxy.key", "proxy.pem"].map((name) => readFileSync(join(this.home, name)));
    let turn = 0;
    this.#proxy = createTlsServer({ key, cert }, async (asked, answer) => {
      const [body, first] = [await buffer(asked).catch(() => undefined), turn++];
      for (let tried = 0; body && tried < this.replicas.length; tried++) {
        const replica = this.replicas[(first + tried) % this.replicas.length];
        const passed = request(replica.url + asked.url, { method: asked.method, headers: asked.headers, agent: false });
        try {
          const [reply] = await once(passed.end(body), "response");
          if (asked.url.startsWith("/api/") && reply.statusCode === 200) replica.served++;
          return void reply.on("error", () => answer.destroy()).pipe(answer.writeHead(reply.statusCode, reply.headers));
        } catch (error) {
          if (error.code !== "ECONNREFUSED") break;
        }
      }
      answer.writeHead(502).end();
    });
    // Not the sandbox's host name, so that a sign-in comes back from another site.
    return `https://localhost:${await portOf(this.#proxy)}`;
  }

  async configure(policy, settings = "") {
    const { url } = this.sandbox;
    const { id } = (await this.platform("tokens/me")).organization;
    const org = `[[orgs]]\nid = "${id}"\nclient_id = "sandbox"\napi_url = "${url}"\nlogin_url = "${url}"\n`;
    writeFileSync(join(this.home, "policy.toml"), policy);
    writeFileSync(join(this.home, "team.toml"), `policy = "policy.toml"\n${settings}\n${org}`);
  }

  async serve() {
    const { child, line: url } = await this.#start(BINARY, ["serve", "--config", "team.toml", "--port", "0"]);
    const replica = { url, served: 0, stop: async () => child.kill() && (await once(child, "exit"))[0] };
    this.replicas.push(replica);
    return replica;
  }

  async close() {
    this.#proxy?.close().closeAllConnections();
    await Promise.all(this.#children.map((child) => child.kill("SIGKILL") && once(child, "exit")));
  }
}
