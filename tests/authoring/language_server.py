"""Just enough of an editor to talk to yaml-language-server."""

import json
import subprocess
from itertools import count
from pathlib import Path
from queue import Queue
from threading import Thread

PATIENCE = 60


class Editor:
    def __init__(self, program: str, folder: Path, settings: dict):
        self.settings = settings
        self.numbers = count(1)
        self.inbox = Queue()
        self.process = subprocess.Popen([program, "--stdio"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        Thread(target=self._listen, daemon=True).start()
        capabilities = {"workspace": {"configuration": True}}
        folders = [{"uri": folder.as_uri(), "name": folder.name}]
        self.ask("initialize", rootUri=folder.as_uri(), workspaceFolders=folders, capabilities=capabilities)
        self._send(method="initialized", params={})

    def close(self):
        self.process.kill()
        self.process.wait()

    def open(self, path: Path, text: str) -> list[str]:
        """The problems that the editor would underline."""
        document = {"uri": path.as_uri(), "languageId": "yaml", "version": 1, "text": text}
        self._send(method="textDocument/didOpen", params={"textDocument": document})
        report = self._await(lambda message: message.get("params", {}).get("uri") == path.as_uri())
        return [problem["message"] for problem in report["params"]["diagnostics"]]

    def at_cursor(self, request: str, path: Path, text: str):
        """Asks about the point that `|` marks in the text."""
        before = text[: text.index("|")].split("\n")
        self.open(path, text.replace("|", ""))
        position = {"line": len(before) - 1, "character": len(before[-1])}
        return self.ask(f"textDocument/{request}", textDocument={"uri": path.as_uri()}, position=position)

    def ask(self, method: str, **params):
        number = next(self.numbers)
        self._send(id=number, method=method, params=params)
        return self._await(lambda message: message.get("id") == number and "method" not in message)["result"]

    def _await(self, is_wanted):
        while not is_wanted(message := self.inbox.get(timeout=PATIENCE)):
            if message.get("method") == "workspace/configuration":
                sections = [item.get("section") for item in message["params"]["items"]]
                self._send(id=message["id"], result=[self.settings.get(section, {}) for section in sections])
            elif "method" in message and "id" in message:
                self._send(id=message["id"], result=None)
        return message

    def _send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def _listen(self):
        while header := self.process.stdout.readline():
            while self.process.stdout.readline().strip():
                pass
            self.inbox.put(json.loads(self.process.stdout.read(int(header.split(b":")[1]))))
