// Loaded before the program: whatever it would post by https goes to the mock on loopback, with the host that was meant.
const http = require('node:http');
const https = require('node:https');

https.request = (options, onResponse) =>
  http.request(
    {
      ...options,
      hostname: '127.0.0.1',
      port: process.env.PUSH_MOCK_PORT,
      headers: { ...options.headers, host: options.hostname },
    },
    onResponse,
  );
