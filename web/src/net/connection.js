// @ts-check
/** @file One socket to the game: commands out, updates in. Runs in browsers and in Node. */

import { decodeUpdate, encodeCommand } from "./protocol.js";

/** @typedef {ReturnType<typeof connect>} Connection */

/** @type {(command: import("./protocol.js").Intent) => boolean} These name nothing that a reload renumbers. */
const isTimeless = (command) => ["step", "walk_to", "say", "stop", "ping"].some((kind) => kind in command);

/**
 * @param {object} options
 * @param {() => WebSocket} options.openSocket In Node: `() => new WebSocket(url, { headers: { cookie } })`, from `ws`.
 * @param {(update: import("./protocol.js").Update, bytes: number) => void} options.onUpdate
 * @param {(code: number, wasOpen: boolean) => void} options.onClose Called once, unless `close` comes first.
 *   A socket that never opened was refused, or found no server.
 */
export function connect({ openSocket, onUpdate, onClose }) {
  const socket = openSocket();
  const traffic = { bytesIn: 0, bytesOut: 0 };
  let sequence = 0;
  let edition = 0;
  let wasOpen = false;

  socket.binaryType = "arraybuffer";
  socket.onopen = () => (wasOpen = true);
  socket.onerror = () => {}; // A close follows, and says more.
  socket.onclose = ({ code }) => onClose(code, wasOpen);
  socket.onmessage = ({ data }) => {
    traffic.bytesIn += data.byteLength;
    const update = decodeUpdate(data);
    edition = update.welcome?.edition ?? edition;
    onUpdate(update, data.byteLength);
  };

  return {
    socket,
    traffic,

    /**
     * @param {import("./protocol.js").Intent} command Such as `{ step: Direction.UP }` or `{ stop: {} }`.
     * @returns {number} Its sequence, or 0 if the socket is not open.
     */
    send(command) {
      if (socket.readyState !== socket.OPEN) return 0;
      const bytes = encodeCommand({ edition: isTimeless(command) ? 0 : edition, ...command, sequence: ++sequence });
      traffic.bytesOut += bytes.length;
      socket.send(bytes);
      return sequence;
    },

    /** Nothing more is reported after this. */
    close() {
      socket.onmessage = socket.onclose = null;
      socket.close(1000);
    },
  };
}
