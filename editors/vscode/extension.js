// @ts-check
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;

/**
 * @param {vscode.ExtensionContext} context
 * @returns {Promise<void>}
 */
async function activate(context) {
  const command = vscode.workspace.getConfiguration("llano").get("command", "llano");
  const watcher = vscode.workspace.createFileSystemWatcher("**/{*.rl,*.dic,*.toml}");
  context.subscriptions.push(watcher);
  client = new LanguageClient("llano", "llano", { command, args: ["lsp"] }, {
    documentSelector: [{ language: "llano" }, { language: "llanodic" }],
    synchronize: { fileEvents: watcher },
  });
  await client.start();
}

/** @returns {Promise<void>} */
async function deactivate() {
  await client?.stop();
}

module.exports = { activate, deactivate };
