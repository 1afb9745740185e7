import { afterEach, expect, test, vi } from "vitest";
import { get, hasServer, post } from "./api";

const answerWith = (body: string, status = 200) =>
  vi.stubGlobal("fetch", async () => new Response(body, { status }));

afterEach(() => {
  vi.unstubAllGlobals();
});

test("a refusal carries the server's cause", async () => {
  answerWith('{"detail": "ZZZZZ is no word."}', 400);
  await expect(post("lexicons/nwl/install")).rejects.toThrow("ZZZZZ is no word.");
});

test.each([200, 404, 405, 501])(
  "a static host's page with status %i is no server",
  async (code) => {
    answerWith("<!doctype html>", code);
    await expect(get("about")).rejects.toThrow("The Anadrome server cannot be reached.");
  },
);

test("a failed connection is no server", async () => {
  vi.stubGlobal("fetch", () => Promise.reject(new TypeError("Failed to fetch")));
  await expect(get("about")).rejects.toThrow("The Anadrome server cannot be reached.");
});

test("only Anadrome counts as the server", async () => {
  answerWith('{"name": "other"}');
  expect(await hasServer()).toBe(false);
  answerWith('{"name": "anadrome"}');
  expect(await hasServer()).toBe(true);
});
