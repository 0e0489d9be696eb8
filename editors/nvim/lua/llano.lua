-- Connects buffers to one `llano lsp` process. Set vim.g.llano_command if llano is not on PATH.
local M = {}

---@type integer|nil
local client = nil

---@return integer|nil
local function start()
  ---@type string
  local command = vim.g.llano_command or "llano"
  if vim.fn.executable(command) == 0 then
    vim.notify("llano: cannot find " .. command .. "; put it on PATH or set vim.g.llano_command", vim.log.levels.WARN)
    return nil
  end
  local config = { name = "llano", cmd = { command, "lsp" }, root_dir = vim.fn.getcwd() }
  -- vim.lsp.start came with Neovim 0.8, and start_client is deprecated since 0.11.
  return (vim.lsp.start or vim.lsp.start_client)(config)
end

---@return nil
function M.attach()
  if not client or not vim.lsp.get_client_by_id(client) then
    client = start()
  end
  if not client then
    return
  end
  vim.lsp.buf_attach_client(0, client)
  vim.bo.omnifunc = "v:lua.vim.lsp.omnifunc"
  vim.keymap.set("n", "K", vim.lsp.buf.hover, { buffer = true })
  vim.keymap.set("n", "gd", vim.lsp.buf.definition, { buffer = true })
  vim.keymap.set("n", "grr", vim.lsp.buf.references, { buffer = true })
  vim.keymap.set("n", "grn", vim.lsp.buf.rename, { buffer = true })
  vim.keymap.set("n", "gO", vim.lsp.buf.document_symbol, { buffer = true })
  vim.api.nvim_buf_create_user_command(0, "LlanoFormat", function()
    (vim.lsp.buf.format or vim.lsp.buf.formatting_sync)()
  end, {})
end

return M
