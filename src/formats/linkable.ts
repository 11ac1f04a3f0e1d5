/** Chat and Markdown end a link at some of these signs, and drop any punctuation from its end. */
const AT_RISK = /[!'()*~]|[._-]$/g;

/** Escapes an encoded query or fragment further, so that it stays whole when it is pasted as plain text. */
export function linkable(encoded: string): string {
  return encoded.replace(AT_RISK, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
}
