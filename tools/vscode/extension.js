// Starts `rulewright lsp`, which does all the work.

const { homedir } = require("node:os");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

function runScenarioAtCursor() {
  const editor = vscode.window.activeTextEditor;
  if (!editor) return;
  const at = [editor.document.uri.toString(), editor.selection.active.line];
  return vscode.commands.executeCommand("rulewright.runScenario", ...at);
}

/** @param {{subscriptions: unknown[]}} context */
exports.activate = async (context) => {
  const command = vscode.workspace.getConfiguration("rulewright").get("command");
  const watcher = vscode.workspace.createFileSystemWatcher("**/*.{yaml,yml,md,zip,png,jpg,jpeg,svg}");
  const client = new LanguageClient(
    "rulewright",
    "Rulewright",
    // Windows looks for a program in the working folder first, so that must not be a stranger's mod.
    { command, args: ["lsp"], options: { cwd: homedir() } },
    { documentSelector: [{ scheme: "file", language: "yaml" }], synchronize: { fileEvents: watcher } },
  );
  const palette = vscode.commands.registerCommand("rulewright.runScenarioAtCursor", runScenarioAtCursor);
  context.subscriptions.push(client, watcher, palette);
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage(`${command} could not be started. Give its full path as rulewright.command.`);
  }
};
