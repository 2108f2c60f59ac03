import { expect, test } from "vitest";
import { isLoopback } from "./loopback";

test("only an address of the device itself is useless to others", () => {
  const own = [
    "localhost",
    "damka.localhost",
    "127.0.0.1",
    "127.1.2.3",
    "0.0.0.0",
    "[::1]",
    "[::]",
  ];
  const others = ["192.168.1.20", "localhost.example", "127.0.0.1.example", "[fd00::1]"];
  const found = [...own, ...others].filter((host) => isLoopback(new URL(`http://${host}:8080`)));
  expect(found).toEqual(own);
});
