"""An editor's side of a conversation with the real command. In a text, `‸` is the cursor."""

import re
from pathlib import Path

from lsprotocol import types as t
from pygls.uris import from_fs_path, to_fs_path

MOD = {
    "pack.yaml": "id: storm\nrequires: [battleboardz]\n",
    "rules.yaml": """\
classes:
  caller:
    extends: mage
    name: Storm Caller
    letter: S
    stats: {hp: {plus: 5}}
    abilities: [heal, squall]
spells:
  squall:
    name: Squall
    cost: {mp: 15}
    values: {force: 12}
    choose:
      victim: {pieces: enemy, within: {range: 1-3}}
    do:
      - lose: {hp: force}
        who: victim
      - give: soaked
        who: victim
statuses:
  soaked:
    lasts: {turns: 2}
    modify: {hit: {minus: 10}}
""",
    "tests.yaml": """\
scenarios:
  - name: A squall hurts
    pieces:
      ann: {class: caller, team: 1, at: d2}
      bob: {class: knight, team: 2, at: d4}
    steps:
      - {piece: ann, do: squall, victim: bob}
      - expect: {pieces: {bob: {hp: 108, statuses: [soaked]}}}
""",
}
RULES, SCENARIOS = MOD["rules.yaml"], MOD["tests.yaml"]


def write_files(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_bytes(text.encode())


def offset(text, position):
    lines = re.findall(r"[^\r\n]*(?:\r\n|\r|\n|$)", text)
    start = lines[position.line].encode("utf-16-le")[: 2 * position.character].decode("utf-16-le")
    return len("".join(lines[: position.line]) + start)


def within(text, span):
    return text[offset(text, span.start) : offset(text, span.end)]


def edited(text, edits):
    for edit in sorted(edits, key=lambda edit: edit.range.start, reverse=True):
        text = text[: offset(text, edit.range.start)] + edit.new_text + text[offset(text, edit.range.end) :]
    return text


class Editor:
    def __init__(self, client, root):
        self.client, self.root, self.texts, self.version = client, root, {}, 0

    def uri(self, name):
        return from_fs_path(str(self.root / name))

    def name(self, uri):
        path = Path(to_fs_path(uri))
        return path.relative_to(self.root).as_posix() if path.is_relative_to(self.root) else path.name

    def text(self, name):
        return self.texts[name] if name in self.texts else (self.root / name).read_bytes().decode()

    def type(self, name, marked):
        """Opens or changes a file, without saving it. Gives the document and the cursor's position."""
        text, uri, self.version = marked.replace("‸", ""), self.uri(name), self.version + 1
        if name in self.texts:
            change = t.TextDocumentContentChangeWholeDocument(text)
            document = t.VersionedTextDocumentIdentifier(version=self.version, uri=uri)
            self.client.text_document_did_change(t.DidChangeTextDocumentParams(document, [change]))
        else:
            item = t.TextDocumentItem(uri, "yaml", self.version, text)
            self.client.text_document_did_open(t.DidOpenTextDocumentParams(item))
        self.texts[name] = text
        lines = re.split(r"\r\n|\n", marked.partition("‸")[0])
        position = t.Position(len(lines) - 1, len(lines[-1].encode("utf-16-le")) // 2)
        return {"text_document": t.TextDocumentIdentifier(uri), "position": position}

    def save(self, name):
        (self.root / name).write_bytes(self.texts[name].encode())
        self.client.text_document_did_save(t.DidSaveTextDocumentParams(t.TextDocumentIdentifier(self.uri(name))))

    def close(self, name):
        del self.texts[name]
        self.client.text_document_did_close(t.DidCloseTextDocumentParams(t.TextDocumentIdentifier(self.uri(name))))

    async def actions(self, name, line=0):
        span = t.Range(t.Position(line, 0), t.Position(line, 0))
        params = t.CodeActionParams(t.TextDocumentIdentifier(self.uri(name)), span, t.CodeActionContext([]))
        return await self.client.text_document_code_action_async(params)

    async def problems(self):
        """By file. The server sends them before it answers a request."""
        await self.actions("any.yaml")
        return {self.name(uri): list(listed) for uri, listed in self.client.diagnostics.items() if listed}

    async def codes(self):
        return {name: [problem.code for problem in listed] for name, listed in (await self.problems()).items()}

    async def offers(self, name, marked):
        answer = await self.client.text_document_completion_async(t.CompletionParams(**self.type(name, marked)))
        return {item.label: item for item in answer.items}

    async def hover(self, name, marked):
        answer = await self.client.text_document_hover_async(t.HoverParams(**self.type(name, marked)))
        return answer.contents.value if answer else ""

    async def definition(self, name, marked):
        found = await self.client.text_document_definition_async(t.DefinitionParams(**self.type(name, marked)))
        return found and (self.name(found.uri), found.range.start.line + 1)

    async def uses(self, name, marked):
        params = t.ReferenceParams(context=t.ReferenceContext(True), **self.type(name, marked))
        found = await self.client.text_document_references_async(params)
        return [(self.name(one.uri), one.range.start.line + 1) for one in found]

    async def rename(self, name, marked, new):
        edit = await self.client.text_document_rename_async(t.RenameParams(new_name=new, **self.type(name, marked)))
        self.apply(edit)

    def apply(self, edit):
        for uri, edits in edit.changes.items():
            self.type(self.name(uri), edited(self.text(self.name(uri)), edits))

    async def run(self, command):
        return await self.client.workspace_execute_command_async(
            t.ExecuteCommandParams(command.command, command.arguments)
        )
