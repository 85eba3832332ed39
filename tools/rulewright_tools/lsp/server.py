"""The requests that the language server answers."""

from pathlib import Path

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from rulewright.api.errors import RulewrightError, quoted
from rulewright.api.files import zip_holding
from rulewright.api.scenarios import Scenario, ScenarioFile
from rulewright_tools.lsp import navigation, scenarios
from rulewright_tools.lsp.completion import Offer, offers_at
from rulewright_tools.lsp.hover import hover_text
from rulewright_tools.lsp.session import Session, as_sent, path_of

RUN_SCENARIO = "rulewright.runScenario"

_ITEM_KINDS = {
    "name": types.CompletionItemKind.Variable,
    "id": types.CompletionItemKind.Reference,
    "value": types.CompletionItemKind.EnumMember,
    "key": types.CompletionItemKind.Property,
    "mapping": types.CompletionItemKind.Keyword,
}
_MOST_OFFERS = 500

server = Session()


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def edited(params: types.DidChangeTextDocumentParams) -> None:
    server.note_change(params.text_document.uri, unopened_too=False)


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def opened(params: types.DidOpenTextDocumentParams) -> None:
    server.note_change(params.text_document.uri, unopened_too=False)


@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
def saved(params: types.DidSaveTextDocumentParams) -> None:
    server.note_change(params.text_document.uri, unopened_too=True)


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def closed(params: types.DidCloseTextDocumentParams) -> None:
    server.note_change(params.text_document.uri, unopened_too=True)


@server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def changed_on_disk(params: types.DidChangeWatchedFilesParams) -> None:
    for change in params.changes:
        server.note_change(change.uri, unopened_too=True)


@server.feature(types.TEXT_DOCUMENT_CODE_ACTION)
def actions(params: types.CodeActionParams) -> list[types.CodeAction | types.Command]:
    if (path := path_of(params.text_document.uri)) is None:
        return []
    server.catch_up()
    document, only = server.document(path), params.context.only
    found: list[types.CodeAction | types.Command] = []
    for problem in server.shown.get(path, ()):
        sent, fix = as_sent(problem, document), problem.replacement
        if fix and params.range.start.line <= sent.range.start.line <= params.range.end.line:
            target = Path((fix.place or problem.place).file)
            if edit := (document if target == path else server.document(target)).edit_for(problem):
                title = f"Change {quoted(fix.old)} to {quoted(fix.new)}" if fix.new else f"Delete {quoted(fix.old)}"
                change = types.WorkspaceEdit({server.uri_of(target): [edit]})
                found.append(types.CodeAction(title, types.CodeActionKind.QuickFix, [sent], True, edit=change))
    if not only and _scenario_at(path, params.range.start.line):
        found.append(_run_command(params.text_document.uri, params.range.start.line))
    return found if not only or types.CodeActionKind.QuickFix in only else []


@server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=[".", "{", "["]))
def complete(params: types.CompletionParams) -> types.CompletionList:
    if (context := server.context_at(params.text_document.uri, params.position)) is None:
        return types.CompletionList(False, [])
    cursor, document, offers = context.cursor, server.document(context.cursor.path), offers_at(context)
    is_partial = len(offers) > _MOST_OFFERS
    if is_partial:
        typed = document.text[cursor.start : document.index_at(params.position)].casefold()
        offers = [offer for offer in offers if typed in offer.word.casefold()][:_MOST_OFFERS]
    span, has_colon = document.range(cursor.start, cursor.end), document.text.startswith(":", cursor.end)
    return types.CompletionList(is_partial, [_item(*pair, span, has_colon) for pair in enumerate(offers)])


def _item(rank: int, offer: Offer, span: types.Range, has_colon: bool) -> types.CompletionItem:
    label, text, is_snippet = offer.word, offer.word, False
    if offer.sort == "key" and not has_colon:
        text = f"{offer.word}: "
    elif offer.sort == "mapping":
        is_snippet = _takes_snippets()
        label, text = f"{{{offer.word}: }}", f"{{{offer.word}: {'$0}' if is_snippet else ''}"
    return types.CompletionItem(
        label,
        kind=_ITEM_KINDS[offer.sort],
        detail=offer.meaning or None,
        sort_text=f"{rank:04}",
        filter_text=offer.word,
        insert_text_format=types.InsertTextFormat.Snippet if is_snippet else None,
        text_edit=types.TextEdit(span, text),
    )


def _takes_snippets() -> bool:
    can = server.client_capabilities.text_document
    return bool(can and can.completion and (item := can.completion.completion_item) and item.snippet_support)


@server.feature(types.TEXT_DOCUMENT_HOVER)
def hover(params: types.HoverParams) -> types.Hover | None:
    context = server.context_at(params.text_document.uri, params.position)
    if context is None or not context.cursor.word or not (text := hover_text(context)):
        return None
    span = server.document(context.cursor.path).range(context.cursor.start, context.cursor.end)
    return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, text), span)


@server.feature(types.TEXT_DOCUMENT_DEFINITION)
def definition(params: types.DefinitionParams) -> types.Location | None:
    context = server.context_at(params.text_document.uri, params.position)
    place = navigation.definition_of(context) if context else None
    if place is None or zip_holding(path := Path(place.file)):
        return None
    return types.Location(server.uri_of(path), server.document(path).range_at(place))


@server.feature(types.TEXT_DOCUMENT_REFERENCES)
def references(params: types.ReferenceParams) -> list[types.Location]:
    context = server.context_at(params.text_document.uri, params.position)
    uses = navigation.find_uses(context, with_definition=params.context.include_declaration) if context else []
    documents = {path: server.document(path) for path in {use.path for use in uses} if not zip_holding(path)}
    return [
        types.Location(server.uri_of(use.path), documents[use.path].range(use.start, use.end))
        for use in uses
        if use.path in documents
    ]


@server.feature(types.TEXT_DOCUMENT_PREPARE_RENAME)
def prepare_rename(params: types.PrepareRenameParams) -> types.Range | None:
    context = server.context_at(params.text_document.uri, params.position)
    if context is None or context.named is None:
        return None
    return server.document(context.cursor.path).range(context.cursor.start, context.cursor.end)


@server.feature(types.TEXT_DOCUMENT_RENAME)
def rename(params: types.RenameParams) -> types.WorkspaceEdit | None:
    if (context := server.context_at(params.text_document.uri, params.position)) is None:
        return None
    try:
        edits = navigation.rename(context, params.new_name)
    except RulewrightError as error:
        raise JsonRpcException(str(error), types.LSPErrorCodes.RequestFailed.value) from None
    documents = {path: server.document(path) for path in {edit.path for edit in edits}}
    changes: dict[str, list[types.TextEdit]] = {}
    for edit in edits:
        span = documents[edit.path].range(edit.start, edit.end)
        changes.setdefault(server.uri_of(edit.path), []).append(types.TextEdit(span, edit.text))
    return types.WorkspaceEdit({**changes})


@server.feature(types.TEXT_DOCUMENT_CODE_LENS)
def lenses(params: types.CodeLensParams) -> list[types.CodeLens]:
    path = path_of(params.text_document.uri)
    if path is None or (file := scenarios.scenario_file(server.packs, path)) is None:
        return []
    document = server.document(path)
    spans = (document.range_at(scenario.at) for scenario in file.scenarios)
    return [types.CodeLens(span, _run_command(params.text_document.uri, span.start.line)) for span in spans]


@server.command(RUN_SCENARIO)
def run_scenario(uri: str, line: int) -> dict[str, object]:
    """Runs the scenario that has this line, counted from 0."""
    server.catch_up()
    path = path_of(uri)
    found = _scenario_at(path, line) if path else None
    outcome = (
        scenarios.run(server.packs, *found) if found else scenarios.Outcome(False, "There is no scenario here.", [])
    )
    server.failures = outcome.failures
    server.publish(set())
    level = types.MessageType.Info if outcome.passed else types.MessageType.Error
    server.window_show_message(types.ShowMessageParams(level, outcome.message))
    return {"passed": outcome.passed, "message": outcome.message}


def _run_command(uri: str, line: int) -> types.Command:
    return types.Command("Run this scenario", RUN_SCENARIO, arguments=[uri, line])


def _scenario_at(path: Path, line: int) -> tuple[ScenarioFile, Scenario] | None:
    if (file := scenarios.scenario_file(server.packs, path)) is None:
        return None
    document = server.document(path)
    begun = [scenario for scenario in file.scenarios if document.line_of(scenario.at) <= line]
    return (file, begun[-1]) if begun else None
