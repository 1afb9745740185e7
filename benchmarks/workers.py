"""Calls one of the app's workers with the CPU slowed."""

import base64

from anadrome.site.built_app import app_folder
from benchmarks.app import SLOWDOWN

SEND = """async ({ file, ...request }) => {
    if (file) request.data.file = Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0));
    const { port1, port2 } = new MessageChannel();
    const start = performance.now();
    postMessage(request, "*", [port2]);
    const { data } = await new Promise((done) => (port1.onmessage = done));
    if (data.error) throw data.error;
    return [data.value, (performance.now() - start) / 1000];
}"""


class SlowedWorker:
    """Runs a worker's script on a page's own thread, since Chromium slows no other."""

    def __init__(self, browser, marker, data, slowdown=SLOWDOWN, file=b""):
        """`marker` is some text that only the wanted worker's script has. `file` joins `data`."""
        scripts = (path.read_text("utf-8") for path in app_folder().glob("assets/*.worker-*.js"))
        self.page = browser.new_page()
        self.page.add_script_tag(content=next(script for script in scripts if marker in script))
        devtools = self.page.context.new_cdp_session(self.page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        self.page.evaluate(SEND, {"data": data, "file": base64.b64encode(file).decode()})

    def call(self, name, *arguments):
        """The function's result, and the seconds that it took."""
        return self.page.evaluate(SEND, {"name": name, "args": list(arguments)})
