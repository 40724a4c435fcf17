import type { Connection as Client } from 'ssh2';

const USERAUTH_BANNER = 53;

/** The private parts of ssh2 that write a packet. The tests of a wrong code fail if these change. */
interface Internals {
  readonly _protocol: {
    readonly _packetRW: {
      readonly write: { readonly allocStart: number; alloc(size: number): Buffer; finalize(packet: Buffer): Buffer };
    };
    readonly _cipher: { encrypt(packet: Buffer): void };
  };
}

/** ssh2 offers only a banner that is the same for everyone, and sent before the code is known. This one is as in RFC 4252, 5.4. */
export function sendBanner(client: Client, text: string): void {
  const { _packetRW, _cipher } = (client as unknown as Internals)._protocol;
  const line = Buffer.from(`${text}\r\n`);
  const payload = Buffer.alloc(1 + 4 + line.length + 4);
  payload[0] = USERAUTH_BANNER;
  line.copy(payload, payload.writeUInt32BE(line.length, 1));
  const packet = _packetRW.write.alloc(payload.length);
  payload.copy(packet, _packetRW.write.allocStart);
  _cipher.encrypt(_packetRW.write.finalize(packet));
}
