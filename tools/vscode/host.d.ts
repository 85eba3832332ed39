// What VS Code gives its extension. Their types are not installed.
declare module "node:os";
declare module "vscode";
declare module "vscode-languageclient/node";
