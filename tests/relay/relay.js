// A strict Nostr relay on 127.0.0.1. The @nostr-relay packages check events and serve subscriptions.
// Usage: node relay.js [EVENTS_A_MINUTE] [PORT]. It prints its address.
const common = require("@nostr-relay/common");
const core = require("@nostr-relay/core");
const validation = require("@nostr-relay/validator");
const ws = require("ws");

const eventsAMinute = Number(process.argv[2] ?? Infinity);
const port = Number(process.argv[3] ?? 0);

const tagOf = (event) => event.tags.find(([name]) => name === "d")?.[1];

// Keeps the latest event of each author and tag, which is all that letters need.
class LatestEvents extends common.EventRepository {
  #latest = {};

  upsert(event) {
    const address = `${event.pubkey} ${tagOf(event)}`;
    const isLater = event.created_at > (this.#latest[address]?.created_at ?? 0);
    if (isLater) this.#latest[address] = event;
    return { isDuplicate: !isLater };
  }

  find(filter) {
    return Object.values(this.#latest)
      .filter((event) => common.EventUtils.isMatchingFilter(event, filter))
      .filter((event) => filter["#d"]?.includes(tagOf(event)) ?? true);
  }

  isSearchSupported = () => false;
}

const lastMinute = {}; // How many events each author has had accepted.

function objectionTo(event) {
  if (Buffer.byteLength(JSON.stringify(event)) > 4096) return "invalid: too large";
  if (Math.abs(Date.now() - 1000 * event.created_at) > 30_000) return "invalid: created_at is off";
  if (lastMinute[event.pubkey] >= eventsAMinute) return "rate-limited: wait";
  lastMinute[event.pubkey] = (lastMinute[event.pubkey] ?? 0) + 1;
  setTimeout(() => lastMinute[event.pubkey]--, 60_000);
  return undefined;
}

const relay = new core.NostrRelay(new LatestEvents()).register({
  beforeHandleEvent(event) {
    const message = objectionTo(event);
    return { canHandle: message === undefined, message };
  },
});
const frames = new validation.Validator();

const listener = new ws.WebSocketServer({ host: "127.0.0.1", port });
listener.on("listening", () => console.log("ws://127.0.0.1:" + listener.address().port));
listener.on("connection", (client) => {
  relay.handleConnection(client);
  // A frame that the validator refuses ends the relay, and with it the run.
  client.on("message", (text) => frames.validateIncomingMessage(text).then((frame) => relay.handleMessage(client, frame)));
  client.on("error", () => client.terminate());
  client.on("close", () => relay.handleDisconnect(client));
});
