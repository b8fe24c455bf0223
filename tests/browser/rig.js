import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const BINARY = resolve(import.meta.dirname, "../..", process.env.CORDBOARD_BIN ?? "target/debug/cordboard");

/** Stands between an explorer and a sandbox, to see what is sent and to break connections. */
class Tap {
  sent = "";
  #sockets = new Set();
  #holdWhen;

  async listen(sandboxUrl) {
    this.server = createServer((near) => {
      const far = connect(new URL(sandboxUrl).port, "127.0.0.1");
      near.on("data", (bytes) => {
        this.sent += bytes;
        if (this.#holdWhen?.()) far.pause();
      });
      for (const [from, to] of [
        [near, far],
        [far, near],
      ]) {
        this.#sockets.add(from.setNoDelay().on("error", () => to.destroy()));
        from.pipe(to);
      }
    });
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.server.address().port}`;
  }

  count(text) {
    return this.sent.split(text).length - 1;
  }

  /** The requests that could change something, each as its method, its path and its body. */
  writes() {
    const requests = this.sent.split(/(?=(?:GET|POST|PUT|PATCH|DELETE) \/\S* HTTP\/1\.1\r\n)/);
    const writes = requests.filter((request) => /^(?!GET)\w+ \/api\/(?!\S+\/search )/.test(request));
    return writes.map((request) => [...request.split(" ", 2), request.slice(request.indexOf("\r\n\r\n") + 4)]);
  }

  /** Holds back the replies to whatever is sent once `isTime` is true. Gives the function that lets them go. */
  hold(isTime) {
    this.#holdWhen = isTime;
    return () => {
      this.#holdWhen = undefined;
      this.#sockets.forEach((socket) => socket.resume());
    };
  }

  dropConnections() {
    this.#sockets.forEach((socket) => socket.destroy());
  }
}

/** Real processes of the binary, with an empty home folder and no inherited variables, so no real credentials. */
export class Rig {
  home = mkdtempSync(join(tmpdir(), "cordboard-home-"));
  /** Whatever the processes wrote to stderr. */
  log = "";
  #env = { HOME: this.home, CORDBOARD_HOME: this.home };
  #children = [];
  #taps = [];

  #serve(args, env) {
    const child = spawn(BINARY, [...args, "--port", "0"], { env: { ...this.#env, ...env } });
    this.#children.push(child);
    child.stderr.on("data", (bytes) => (this.log += bytes));
    return new Promise((found, failed) => {
      createInterface(child.stdout).once("line", found);
      child.once("error", failed).once("close", (code) => failed(new Error(`Exited with ${code}: ${this.log}`)));
    });
  }

  /** Gives the launch link. */
  explore(args, env) {
    return this.#serve(["explore", "--no-open", ...args], env);
  }

  /** An explorer that takes the sandbox for a real org. The sandbox's clients have their id as their secret. */
  exploreAs(client, { url }, args = [], env = {}) {
    return this.explore(args, {
      ...env,
      CORDBOARD_API_URL: url,
      CORDBOARD_LOGIN_URL: url,
      GENESYSCLOUD_OAUTHCLIENT_ID: client,
      GENESYSCLOUD_OAUTHCLIENT_SECRET: client,
    });
  }

  /** Gives a tap on a new sandbox. */
  async sandbox(...args) {
    const tap = new Tap();
    await tap.listen(await this.#serve(["sandbox", ...args]));
    this.#taps.push(tap);
    return tap;
  }

  /** Without a secret it is a person's profile, which needs a sign-in. */
  addProfile(name, { url }, secret) {
    const args = ["profile", "add", name, "--client-id", "sandbox", "--api-url", url, "--login-url", url];
    execFileSync(BINARY, secret ? [...args, "--secret-stdin"] : args, { env: this.#env, input: secret, stdio: "pipe" });
  }

  async stopAll() {
    await Promise.all(this.#children.splice(0).map((child) => child.kill() && once(child, "exit")));
  }

  async close() {
    await this.stopAll();
    for (const tap of this.#taps) {
      tap.dropConnections();
      tap.server.close();
    }
    rmSync(this.home, { recursive: true });
  }
}
