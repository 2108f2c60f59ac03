import { expect, test } from "vitest";
import { localAddress } from "./addresses";

test("signing in returns to a screen of this site", () => {
  expect(localAddress("/challenge/k3Xq9TbA")).toBe("/challenge/k3Xq9TbA");
});

test.each([undefined, "https://example.com", "//example.com", "/\\example.com", "/\t/example.com"])(
  "signing in does not lead to %j",
  (next) => {
    expect(localAddress(next)).toBe("/");
  },
);
