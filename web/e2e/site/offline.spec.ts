import { expect, test } from "../support/fixtures";
import { tour } from "../support/tour";

test("without a link, the page on playing offline gives the steps and says that there is no download", async ({
  ann,
}) => {
  await ann.page.goto("/");
  await ann.pickFromMenu("Play offline");
  await expect(ann.page.getByText("This site’s operator offers no download.")).toBeVisible();
  await expect(ann.page.locator("main code")).toHaveText([
    "./damka",
    "http://127.0.0.1:8080",
    "damka-data",
  ]);
  await expect(ann.page.locator("main a")).toHaveCount(0);
});

test("the operator's link is fetched even from the site's own host, and is hidden from a child", async ({
  ann,
  server,
}) => {
  const link = `${server.url}/files/damka.tar.gz`;
  await server.restart("--download-url", link);
  await ann.page
    .context()
    .route(link, (route) => route.fulfill({ contentType: "text/plain", body: "The archive" }));
  await ann.page.goto("/offline");
  const opening = ann.page.context().waitForEvent("page");
  await ann.link("Download Damka").click();
  await expect((await opening).getByText("The archive")).toBeVisible();
  await expect(ann.page).toHaveURL("/offline");

  await ann.call("PUT", "/me/child-mode", { on: true, pin: "2468" });
  await ann.page.reload();
  await expect(ann.page.getByText("Ask a parent.")).toBeVisible();
  await expect(ann.page.locator("main a")).toHaveCount(0);
});

tour("the steps to play offline", "Zimin", async ({ ann, server, t, inspect }) => {
  await server.restart("--download-url", "https://files.example/damka.tar.gz");
  await ann.go("/offline");
  await expect(ann.link(t.offline.download)).toHaveAttribute(
    "href",
    "https://files.example/damka.tar.gz",
  );
  await inspect("offline");
});
