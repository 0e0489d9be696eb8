// An editor's work on one document. Its segments hold the text, and all that is shown, copied or saved is made from them.
// The Go package internal/web/work describes the model.

/**
 * @typedef {object} Run a stretch of text in one emphasis
 * @property {string} text
 * @property {number} [starts] the break before it
 * @property {boolean} [bold]
 * @property {boolean} [italic]
 * @property {string} [link]
 * @property {number} [object] the number of an image, a field or the like
 */

/** @typedef {{id: string, before: string, after: string}} Change as the server described it, with more fields that go back unread */
/** @typedef {{term: string, replacement?: string, definition?: string}} Term */

/**
 * @typedef {object} Segment some sentences of a paragraph, which make one row
 * @property {number} block
 * @property {number} start
 * @property {string} original
 * @property {Run[]} [runs] the text as it stands; with none, the server makes it anew
 * @property {Run[]} [typed] the text in place of the rules' own
 * @property {boolean} [outdated] older rules made that text
 * @property {Record<string, string>} [made]
 * @property {boolean} [frozen]
 * @property {string[]} [accepted]
 * @property {Change[]} [rejected]
 * @property {Record<string, string>} [choices]
 * @property {string[]} [dismissed]
 * @property {string} [draft]
 */

/**
 * @typedef {object} Settings
 * @property {string} profile
 * @property {Record<string, boolean>} kinds those turned on or off against the profile
 * @property {boolean} suggestOnly
 * @property {string} keep
 * @property {Term[]} terms
 */

/**
 * @typedef {object} State all that undo takes back; it is replaced, never changed
 * @property {Settings} settings
 * @property {Segment[]} segments
 * @property {Segment[]} unplaced those about text that the document no longer has
 * @property {object} [store1] decisions of the first release, which the server turns into segments
 */

/**
 * @typedef {object} Source
 * @property {string} title
 * @property {string} name the file's
 * @property {Blob} file
 * @property {string} encoding
 * @property {{name: string, file: Blob}} [original] what the file is an adaptation of
 */

/**
 * @typedef {object} Progress
 * @property {string} key
 * @property {State} state
 * @property {State[]} past
 * @property {State[]} future
 * @property {string} [keepDraft] the words to keep, while they are being typed
 */

/** @typedef {Source & Progress} Work */

export const [noBreak, newLine, newParagraph, newItem] = [0, 1, 2, 3];

/** The ID of the suggestion that an outdated text gets. */
export const newVersion = "new_version";

const undoSteps = 100;

export function newKey() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/**
 * @param {Partial<Settings>} settings
 * @returns {State}
 */
export function newState(settings) {
  return { settings: { profile: "default", kinds: {}, suggestOnly: false, keep: "", terms: [], ...settings }, segments: [], unplaced: [] };
}

/**
 * @param {Source} source
 * @param {State} state
 * @returns {Work}
 */
export function newWork(source, state) {
  return { ...source, key: newKey(), state, past: [], future: [] };
}

/**
 * Returns the ID of a segment's row.
 * @param {Segment} segment
 */
export function keyOf(segment) {
  return `s${segment.block}-${segment.start}`;
}

/**
 * @param {unknown} a
 * @param {unknown} b
 */
export function isSame(a, b) {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/**
 * Notes the work's state as one that undo goes back to.
 * @param {Work} work
 */
export function remember(work) {
  work.past = [...work.past, work.state].slice(-undoSteps);
  work.future = [];
}

/**
 * Returns a state with some segments in place of others.
 * @param {State} state
 * @param {Segment[]} old
 * @param {Segment[]} fresh
 * @returns {State}
 */
export function replaced(state, old, fresh) {
  const gone = new Set(old.map(keyOf));
  const kept = state.segments.filter((segment) => !gone.has(keyOf(segment)));
  return { ...state, segments: [...kept, ...fresh].sort((a, b) => a.block - b.block || a.start - b.start) };
}

/**
 * Returns a segment with a verdict on one of its changes, and with its text to be made anew.
 * @param {Segment} segment
 * @param {Change} change
 * @param {"accepted" | "rejected"} verdict
 * @param {string} [lemma] the word to put in
 * @returns {Segment}
 */
export function judged(segment, change, verdict, lemma) {
  if (change.id === newVersion) return verdict === "accepted" ? untyped(segment) : dismissing(segment, newVersion);
  return {
    ...segment,
    runs: undefined,
    accepted: (segment.accepted ?? []).filter((id) => id !== change.id).concat(verdict === "accepted" ? [change.id] : []),
    rejected: (segment.rejected ?? []).filter(({ id }) => id !== change.id).concat(verdict === "rejected" ? [change] : []),
    choices: lemma ? { ...segment.choices, [change.id]: lemma } : segment.choices,
  };
}

/**
 * Returns a segment whose text the rules are to make again.
 * @param {Segment} segment
 * @returns {Segment}
 */
export function untyped(segment) {
  const dismissed = segment.dismissed?.filter((key) => key !== newVersion);
  return { ...segment, runs: undefined, typed: undefined, outdated: false, frozen: segment.frozen && !segment.outdated, dismissed };
}

/**
 * @param {Segment} segment
 * @param {string} key that of a finding or an offer
 * @returns {Segment}
 */
export function dismissing(segment, key) {
  return { ...segment, dismissed: [...new Set(segment.dismissed).add(key)] };
}
