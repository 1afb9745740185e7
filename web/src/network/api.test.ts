import { afterEach, expect, test, vi } from "vitest";
import { get, hasServer, NoServerError, post, RefusalError } from "./api";

const answerWith = (body: string, status = 200) =>
  vi.stubGlobal("fetch", async () => new Response(body, { status }));

afterEach(() => {
  vi.unstubAllGlobals();
});

test("a refusal carries the server's cause", async () => {
  answerWith('{"detail": "ZZZZZ is no word."}', 400);
  const error = await post("wordle/play", {}).catch((error) => error);
  expect(error).toBeInstanceOf(RefusalError);
  expect(error).toMatchObject({ status: 400, message: "ZZZZZ is no word." });
});

test.each([200, 404, 405, 501])(
  "a static host's page with status %i is no server",
  async (code) => {
    answerWith("<!doctype html>", code);
    await expect(get("about")).rejects.toBeInstanceOf(NoServerError);
  },
);

test("a failed connection is no server", async () => {
  vi.stubGlobal("fetch", () => Promise.reject(new TypeError("Failed to fetch")));
  await expect(get("about")).rejects.toBeInstanceOf(NoServerError);
});

test("only Anadrome counts as the server", async () => {
  answerWith('{"name": "other"}');
  expect(await hasServer()).toBe(false);
  answerWith('{"name": "anadrome"}');
  expect(await hasServer()).toBe(true);
});
