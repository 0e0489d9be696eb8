-- Acts as a linguist in Neovim, and writes down what the editor is told.
vim.opt.runtimepath:append(vim.env.ROOT .. "/editors/nvim")
vim.o.hidden = true

local patience = 60000
---@type string[]
local transcript = {}

---@param format string
---@return nil
local function say(format, ...)
  table.insert(transcript, (format:format(...):gsub(" +$", "")))
end

---@param buffer integer
---@param line integer counted from 0
---@return string
local function line_of(buffer, line)
  return vim.api.nvim_buf_get_lines(buffer, line, line + 1, true)[1]
end

---Puts the cursor at the ^ of a text that the buffer holds.
---@param marked string
---@return nil
local function go(marked)
  local before, after = marked:match("(.*)%^(.*)")
  for number, line in ipairs(vim.api.nvim_buf_get_lines(0, 0, -1, true)) do
    local at = line:find(before .. after, 1, true)
    if at then
      return vim.api.nvim_win_set_cursor(0, { number, at - 1 + #before })
    end
  end
  error("not in the buffer: " .. marked)
end

---@param old string
---@param new string
---@return nil
local function replace(old, new)
  go("^" .. old)
  local row, column = unpack(vim.api.nvim_win_get_cursor(0))
  vim.api.nvim_buf_set_text(0, row - 1, column, row - 1, column + #old, { new })
end

---@param method string
---@param extra table|nil
---@return table
local function ask(method, extra)
  local params = vim.tbl_extend("force", vim.lsp.util.make_position_params(0, "utf-16"), extra or {})
  local _, answer = next(assert(vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, patience)))
  assert(not answer.error, vim.inspect(answer))
  return answer.result or {}
end

---@param path string
---@return nil
local function open(path)
  vim.cmd("edit " .. vim.fn.fnameescape(path))
  assert(vim.wait(patience, function()
    local _, client = next(vim.lsp.buf_get_clients(0))
    return client ~= nil and client.initialized
  end), "no server")
end

---Waits for that many diagnostics, past any of an earlier text, and writes each with the text that it underlines.
---@param title string
---@param count integer
---@param about string|nil what the first must mention
---@return nil
local function diagnostics(title, count, about)
  vim.wait(patience, function()
    local all = vim.diagnostic.get()
    return #all == count and (not about or all[1].message:find(about, 1, true) ~= nil)
  end)
  local lines = vim.tbl_map(function(d)
    local file = vim.fn.fnamemodify(vim.api.nvim_buf_get_name(d.bufnr), ":t")
    local text = line_of(d.bufnr, d.lnum):sub(d.col + 1, d.end_col)
    return ("  %s:%d [%s] %s: %s"):format(file, d.lnum + 1, text, vim.diagnostic.severity[d.severity], d.message)
  end, vim.diagnostic.get())
  table.sort(lines)
  say("diagnostics %s", title)
  vim.list_extend(transcript, lines)
end

---Types in place of a text, and lists the completions that start with what the cursor follows.
---@param old string
---@param marked string
---@return nil
local function complete(old, marked)
  local typed = marked:gsub("%^", "")
  replace(old, typed)
  go(marked)
  local row, column = unpack(vim.api.nvim_win_get_cursor(0))
  local line, offers = line_of(0, row - 1), {}
  for _, item in ipairs(ask("completion").items) do
    local start = vim.str_byteindex(line, item.textEdit.range.start.character, true)
    if vim.startswith(item.textEdit.newText, line:sub(start + 1, column)) then
      table.insert(offers, item.textEdit.newText)
    end
  end
  say("complete %s: %s", marked, table.concat(offers, " "))
  replace(typed, old)
end

---@param marked string
---@return nil
local function hover(marked)
  go(marked)
  say("hover %s", marked)
  for line in ask("hover").contents.value:gmatch("[^\n]+") do
    say("  %s", line)
  end
end

---@param marked string
---@return nil
local function definition(marked)
  go(marked)
  local buffer = vim.api.nvim_get_current_buf()
  vim.lsp.util.jump_to_location(ask("definition")[1], "utf-16")
  local row, column = unpack(vim.api.nvim_win_get_cursor(0))
  say("definition %s: %s:%d %s", marked, vim.fn.expand("%:t"), row, line_of(0, row - 1):sub(column + 1):match("%S+"))
  vim.api.nvim_set_current_buf(buffer)
end

---@return nil
local function symbols()
  say("symbols: %s", table.concat(vim.tbl_map(function(s) return s.name end, ask("documentSymbol")), " "))
end

---@param marked string
---@return nil
local function highlight(marked)
  go(marked)
  local id = vim.fn.synID(vim.fn.line("."), vim.fn.col("."), 1)
  say("highlight %s: %s", marked, vim.fn.synIDattr(vim.fn.synIDtrans(id), "name"))
end

---@return nil
local function session()
  open("mi gramática/léxico.dic")
  open("mi gramática/patrones.rl")
  open("mi gramática/división.rl")
  diagnostics("on opening", 2)
  replace("Gendr", "Gender")
  replace("Tense = ?t", "Tense = ?_t")
  diagnostics("once mended, unsaved", 0)

  complete("Gender = Fem", "Gen^ ")
  complete("Gender = Fem", "Gender = ^ ")
  complete("Gender = Fem", "señ^ ")
  complete("señal = sí", "señal = ^ ")
  complete("nsubj-> ?Niño", "nsu^ ")
  complete("not ?Niño.quoted;", "not ?Ni^;")
  complete("not ?Niño.quoted;", "not ?Niño.quo^;")
  complete("not ?Niño.quoted;", "está^;")
  complete("léxico::soñar.régimen;", "lé^;")
  complete("léxico::soñar.régimen;", "léxico::so^;")
  complete("léxico::soñar.régimen;", "léxico::(?Acción.lemma).^;")
  complete("añadir_señal(?Niño, quizá)", "aña^ ")

  hover("aña^dir_señal")
  hover("señalar_ac^ción")
  hover("está_conj^ugado(?Acción)")
  hover("::so^ñar")
  hover("se^ñal = sí")
  definition("está_conj^ugado(?Acción)")
  definition("aña^dir_señal")
  definition("not ?Ni^ño")
  definition("soñar.rég^imen")
  definition('import "pat^rones.rl"')
  symbols()
  for _, marked in ipairs({ "?Acci^ón", "^nsubj->", "^leftside", "/// ^Señala", '"^😀"' }) do
    highlight(marked)
  end

  open("mi gramática/patrones.rl")
  replace("está_conjugado", "está_conjugada")
  diagnostics("after an edit to an import", 1, "está_conjugada")
  replace("está_conjugada", "está_conjugado")
  diagnostics("after undoing it", 0)

  open("mi gramática/léxico.dic")
  symbols()
  replace("prep = de", "prep =")
  diagnostics("in a dictionary", 1)
  replace("prep =", "prep = de")
  diagnostics("after undoing it", 0)

  open("mi gramática/división.rl")
  vim.lsp.util.apply_text_edits(ask("formatting", { options = { tabSize = 2, insertSpaces = true } }), vim.api.nvim_get_current_buf(), "utf-16")
  vim.cmd("silent write")
end

vim.api.nvim_create_autocmd("VimEnter", {
  nested = true,
  callback = function()
    local ok, problem = xpcall(session, debug.traceback)
    if not ok then
      say("%s", problem)
    end
    vim.fn.writefile(transcript, "transcript.txt")
    vim.cmd("qall!")
  end,
})
