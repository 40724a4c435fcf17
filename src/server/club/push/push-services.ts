/** Google's, Mozilla's, Apple's and Microsoft's. Every other browser uses one of these. */
const HOSTS =
  /^(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com|[a-z\d-]+\.(push\.apple|notify\.windows)\.com)$/;

/** A member supplies the address, so without this the club could be made to post to anything that it can reach. */
export function isPushService(endpoint: string): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { href, hostname } = new URL(endpoint);
  // An address that is spelt in any other way than its plain one may be read differently by another parser.
  return href === endpoint && endpoint.startsWith(`https://${hostname}/`) && HOSTS.test(hostname);
}
