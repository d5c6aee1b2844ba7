// A real OpenID Connect provider on loopback. It makes a new signing key each time that it starts.
import { generateKeyPairSync } from "node:crypto";
import Provider from "oidc-provider";

const port = Number(process.argv[2]);
const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });
const provider = new Provider(`http://127.0.0.1:${port}`, {
  clients: [
    {
      client_id: "hall",
      client_secret: "a secret+of the/hall",
      grant_types: ["urn:ietf:params:oauth:grant-type:device_code"],
      response_types: [],
    },
  ],
  clientAuthMethods: ["client_secret_basic"],
  jwks: { keys: [key] },
  cookies: { keys: ["for tests"] },
  features: { deviceFlow: { enabled: true } },
  claims: { profile: ["given_name"] },
  conformIdTokenClaims: false,
  findAccount: (_, id) => ({ accountId: id, claims: () => ({ sub: id, given_name: id }) }),
});
provider.listen(port, "127.0.0.1", () => console.log(`provider at 127.0.0.1:${port}`));
