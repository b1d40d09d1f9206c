// The few WebDriver commands that the cross-browser test needs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** Tries until `attempt` no longer throws. */
export async function eventually(attempt, seconds = 30) {
  for (const end = Date.now() + seconds * 1000; ; await sleep(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a driver and a browser, with `home` for all that they write. */
export async function launch({ command, capabilities }, home) {
  const port = await freePort();
  const [program, ...flags] = command;
  const env = { ...process.env, HOME: home, XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home, XDG_DATA_HOME: home };
  const driver = spawn(program, [...flags, `--port=${port}`], { stdio: "ignore", detached: true, env, cwd: home });
  await once(driver, "spawn");
  const stop = () => process.kill(-driver.pid);

  let address = `http://127.0.0.1:${port}`;
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(address + path, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await eventually(() => send("/status"));
    const { sessionId } = await send("/session", { capabilities: { alwaysMatch: capabilities } });
    address += `/session/${sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }

  const element = async (xpath) =>
    `/element/${Object.values(await send("/element", { using: "xpath", value: xpath }))}`;
  return {
    open: (url) => send("/url", { url }),
    reload: () => send("/refresh", {}),
    run: (script, ...args) => send("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    click: (xpath) => eventually(async () => send(`${await element(xpath)}/click`, {})),
    type: async (xpath, text) => send(`${await eventually(() => element(xpath))}/value`, { text }),
    quit: () => send("", undefined, "DELETE").finally(stop),
  };
}
