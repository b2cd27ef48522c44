"""Shows one page in WebKitGTK, for webkit-gtk.ts. Each line of input is a command, and each line of output its answer."""
import base64
import io
import json
import sys

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("WebKit2", "4.1")
from gi.repository import GLib, Gtk, WebKit2

view = WebKit2.WebView(web_context=WebKit2.WebContext.new_ephemeral())
view.get_settings().set_hardware_acceleration_policy(WebKit2.HardwareAccelerationPolicy.NEVER)
window = Gtk.Window(default_width=1280, default_height=800, decorated=False)
window.add(view)
window.show_all()
open_requests = set()


def answer(**fields):
    print(json.dumps(fields), flush=True)


def answering(read):
    def on_result(_, result):
        try:
            answer(value=read(result))
        except GLib.Error as error:
            answer(error=error.message)

    return on_result


def on_request(_, resource, __):
    open_requests.add(resource)
    resource.connect("finished", open_requests.discard)


def load(script, url):
    scripts = view.get_user_content_manager()
    scripts.remove_all_scripts()
    frames, time = WebKit2.UserContentInjectedFrames.ALL_FRAMES, WebKit2.UserScriptInjectionTime.START
    scripts.add_script(WebKit2.UserScript.new(script, frames, time, None, None))

    def on_load(_, event):
        if event == WebKit2.LoadEvent.COMMITTED:
            view.disconnect(listener)
            answer()

    listener = view.connect("load-changed", on_load)
    view.load_uri(url)


def evaluate(expression):
    if open_requests:
        GLib.timeout_add(5, evaluate, expression)
        return
    read = lambda result: json.loads(view.call_async_javascript_function_finish(result).to_string())
    body = f"return JSON.stringify((await ({expression})) ?? null)"
    view.call_async_javascript_function(body, -1, None, None, None, None, answering(read))


def screenshot():
    def read(result):
        png = io.BytesIO()
        view.get_snapshot_finish(result).write_to_png(png)
        return base64.b64encode(png.getvalue()).decode()

    view.get_snapshot(WebKit2.SnapshotRegion.FULL_DOCUMENT, WebKit2.SnapshotOptions.NONE, None, answering(read))


def on_input(*_):
    line = sys.stdin.readline()
    if not line:
        return Gtk.main_quit()
    name, *values = json.loads(line)
    {"load": load, "evaluate": evaluate, "screenshot": screenshot}[name](*values)
    return True


view.connect("resource-load-started", on_request)
GLib.io_add_watch(sys.stdin.fileno(), GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, on_input)
Gtk.main()
