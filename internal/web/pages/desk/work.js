// An editor's work on one document. The server makes the page from this alone.

/** @typedef {{id: string, before: string, after: string}} Change as the server described it, with more fields that go back unread */

/**
 * @typedef {object} Decision what the editor has settled about one sentence
 * @property {string} original
 * @property {string[]} accepted
 * @property {Change[]} rejected
 * @property {Record<string, string>} choices
 * @property {string | null} edit
 */

/**
 * @typedef {object} State all that undo takes back; it is replaced, never changed
 * @property {string} profile
 * @property {Record<string, boolean>} kinds those turned on or off against the profile
 * @property {string} keep
 * @property {Record<number, Decision>} decisions
 * @property {Decision[]} [unplaced] those on sentences that the document no longer has
 */

/** @typedef {{state: State, sentence?: number}} Step another state, and the one sentence in which it differs */

/**
 * @typedef {object} Work
 * @property {string} key
 * @property {string} title
 * @property {string} name the file's
 * @property {Blob} file
 * @property {string} encoding
 * @property {number} time
 * @property {State} state
 * @property {Step[]} past
 * @property {Step[]} future
 * @property {Record<number, string>} drafts the sentences that are being edited
 */

const undoSteps = 100;

export function newKey() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/**
 * @param {Pick<Work, "title" | "name" | "file" | "encoding">} source
 * @returns {Work}
 */
export function newWork(source) {
  const state = { profile: "default", kinds: {}, keep: "", decisions: {} };
  return { ...source, key: newKey(), time: Date.now(), state, past: [], future: [], drafts: {} };
}

/**
 * @param {Work} work
 * @param {Partial<State>} changes
 * @param {number} [sentence]
 */
export function advance(work, changes, sentence) {
  work.past = [...work.past, { state: work.state, sentence }].slice(-undoSteps);
  work.future = [];
  work.state = { ...work.state, ...changes };
}

/**
 * Undoes or redoes one step, and returns it.
 * @param {Work} work
 * @param {"past" | "future"} into
 * @returns {Step | undefined}
 */
export function travel(work, into) {
  const step = work[into].pop();
  if (step) {
    work[into === "past" ? "future" : "past"].push({ state: work.state, sentence: step.sentence });
    work.state = step.state;
  }
  return step;
}

/**
 * @param {Work} work
 * @param {number} sentence
 * @param {string} original
 * @param {(decision: Decision) => Partial<Decision>} revise
 */
export function decide(work, sentence, original, revise) {
  const old = work.state.decisions[sentence];
  const decision = old?.original === original ? old : { original, accepted: [], rejected: [], choices: {}, edit: null };
  advance(work, { decisions: { ...work.state.decisions, [sentence]: { ...decision, ...revise(decision) } } }, sentence);
}

/**
 * @param {Decision} decision
 * @param {Change} change
 * @param {"accepted" | "rejected" | "pending"} verdict
 * @returns {Partial<Decision>}
 */
export function judged(decision, change, verdict) {
  return {
    accepted: decision.accepted.filter((id) => id !== change.id).concat(verdict === "accepted" ? [change.id] : []),
    rejected: decision.rejected.filter(({ id }) => id !== change.id).concat(verdict === "rejected" ? [change] : []),
  };
}
