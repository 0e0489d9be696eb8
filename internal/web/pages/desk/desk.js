// The open work, and the only ways in which it changes. The work and the screen change together, once the server has
// answered, so a request that fails changes neither. Typing needs no answer, since it is on the screen already.
import { find, Refusal } from "../page.js";
import { complain, dismiss, say, warn, word } from "./messages.js";
import { showAllRows, showRows } from "./rows.js";
import { Session } from "./session.js";
import { load, otherTabs, save } from "./store.js";
import { isSame, keyOf, remember, replaced } from "./work.js";

/** @import { Rows } from "./session.js" */
/** @import { Segment, Settings, State, Work } from "./work.js" */

/** Sends "turn" before each action, "open" for another work, "change" after the rows have changed, and "type" after a keystroke. */
export const desk = new EventTarget();

/** @type {Session | undefined} */
let session;
let queue = Promise.resolve();
let waiting = 0;
/** Whether another tab may have changed the work. */
let isBehind = false;
/** Whether the browser has refused to store it. */
let isUnsaved = false;
/**
 * The rows that have been typed in since the server last drew them.
 * @type {Set<string>}
 */
const unsettled = new Set();

export function isOpen() {
  return session !== undefined;
}

/** @returns {Session} */
export function current() {
  if (!session) throw new Error("no work is open");
  return session;
}

/**
 * @param {string} key
 * @returns {Segment}
 */
export function segmentAt(key) {
  const segment = current().work.state.segments.find((segment) => keyOf(segment) === key);
  if (!segment) throw new Refusal("misplaced");
  return segment;
}

/**
 * Runs the editor's actions one after another, so that each sees the page that the last one left.
 * @param {() => Promise<unknown> | void} action
 */
export function inTurn(action) {
  const main = find("main", HTMLElement);
  waiting++;
  main.dataset.busy = "";
  queue = queue
    .then(async () => {
      dismiss();
      desk.dispatchEvent(new Event("turn"));
      await follow();
      await action();
    })
    .catch((error) => complain(error, { name: word("retry"), run: () => inTurn(action) }))
    .finally(() => {
      waiting--;
      if (waiting === 0) delete main.dataset.busy;
    });
}

export async function persist() {
  const { work } = current();
  const saved = find("#saved", HTMLElement);
  try {
    const isCopy = await save(work, word("copy_title", work.title));
    saved.textContent = word("saved");
    isUnsaved = false;
    if (!isCopy) return;
  } catch {
    saved.textContent = word("not_saved");
    isUnsaved = true;
    return warn(word("error_storage"));
  }
  desk.dispatchEvent(new Event("open"));
  warn(word("saved_as_copy"));
}

/**
 * @param {Session} from
 * @param {State} state
 * @returns {Promise<{state: State, answer: Rows}>}
 */
async function place(from, { settings, segments, unplaced, store1 }) {
  say(word("working"), true);
  /** @type {Rows} */
  const answer = await (await from.ask("place", { segments, unplaced, store1 }, settings)).json();
  say("");
  return { state: { settings, segments: answer.segments, unplaced: answer.unplaced ?? [] }, answer };
}

/**
 * Shows a work in place of any other.
 * @param {Work} work
 * @param {boolean} isStored
 */
export async function open(work, isStored) {
  const next = new Session(work);
  const { state, answer } = await place(next, work.state);
  const needsSaving = !isStored || !isSame(state, work.state);
  work.state = state;
  close();
  session = next;
  showAllRows(answer);
  desk.dispatchEvent(new Event("open"));
  desk.dispatchEvent(new Event("change"));
  isBehind = isStored; // another tab may have changed it while it was being placed
  await follow();
  if (needsSaving) await persist();
}

export function close() {
  session = undefined;
  unsettled.clear();
  showAllRows({ segments: [], rows: [] });
}

/**
 * Asks the server for the rows that some segments need.
 * @param {Segment[]} segments
 * @param {"rows" | "join"} [route]
 * @returns {Promise<{answer: Rows, apply: () => void}>} apply puts them in the work and on the screen
 */
async function prepareRows(segments, route = "rows") {
  const { work } = current();
  /** @type {Rows} */
  const answer = await (await current().ask(route, { segments })).json();
  const apply = () => {
    work.state = replaced(work.state, segments, answer.segments);
    for (const segment of segments) unsettled.delete(keyOf(segment));
    showRows(segments.map(keyOf), answer);
  };
  return { answer, apply };
}

/**
 * Asks the server for the rows in which a state differs from the work's.
 * @param {State} wanted
 * @returns {Promise<() => void>} what puts it in the work and on the screen
 */
async function prepare(wanted) {
  const { work } = current();
  const shown = work.state;
  const division = (/** @type {State} */ state) => [state.settings, state.unplaced, state.segments.map((s) => [s.block, s.start, s.original.length])];
  if (!wanted.store1 && isSame(division(wanted), division(shown))) {
    try {
      return (await prepareRows(wanted.segments.filter((s, i) => !isSame(s, shown.segments[i]) || unsettled.has(keyOf(s))))).apply;
    } catch (error) {
      if (!isMisplaced(error)) throw error;
    }
  }
  return prepareAll(wanted);
}

/** @param {State} wanted */
async function prepareAll(wanted) {
  const { state, answer } = await place(current(), wanted);
  return () => {
    current().work.state = state;
    unsettled.clear();
    showAllRows(answer);
  };
}

/** @param {unknown} error */
function isMisplaced(error) {
  return error instanceof Refusal && error.code === "misplaced";
}

/** @param {() => void} apply */
function commit(apply) {
  apply();
  desk.dispatchEvent(new Event("change"));
  void persist();
}

/** @param {() => void} apply */
function commitAsStep(apply) {
  remember(current().work);
  commit(apply);
}

/**
 * Changes some segments, as one step that can be undone.
 * @param {Segment[]} segments
 * @param {(fresh: Segment[]) => boolean} [isRight] may turn the result down
 * @returns {Promise<boolean>} whether they changed
 */
export async function revise(segments, isRight = () => true) {
  await settle();
  const { state } = current().work;
  try {
    const { answer, apply } = await prepareRows(segments);
    if (!isRight(answer.segments)) return false;
    commitAsStep(apply);
  } catch (error) {
    if (!isMisplaced(error)) throw error;
    commitAsStep(await prepareAll(replaced(state, segments, segments)));
  }
  return true;
}

/**
 * Makes one segment of two neighbours.
 * @param {string} first
 * @param {string} second
 */
export async function join(first, second) {
  commitAsStep((await prepareRows([segmentAt(first), segmentAt(second)], "join")).apply);
}

/**
 * Changes the settings, and has the rules make all the text again but what is typed.
 * @param {Partial<Settings>} changes
 */
export async function configure(changes) {
  const { state } = current().work;
  const settings = { ...state.settings, ...changes };
  if (isSame(settings, state.settings)) return;
  commitAsStep(await prepareAll({ ...state, settings, segments: state.segments.map((segment) => ({ ...segment, runs: undefined })) }));
  say(word("updated"));
}

/**
 * Undoes or redoes one step.
 * @param {"past" | "future"} into
 * @returns {Promise<string | undefined>} the first row whose segment differs, "" if none does, or undefined if there is no such step
 */
export async function travel(into) {
  const { work } = current();
  const { state, past, future } = work;
  const wanted = work[into].at(-1);
  if (!wanted) return undefined;
  const apply = await prepare(wanted);
  work.past = into === "past" ? past.slice(0, -1) : [...past, state];
  work.future = into === "past" ? [...future, state] : future.slice(0, -1);
  commit(apply);
  const changed = work.state.segments.find((segment, i) => !isSame(segment, state.segments[i]));
  return changed && isSame(wanted.settings, state.settings) ? keyOf(changed) : "";
}

/**
 * Takes a segment that the editor has typed in.
 * @param {Segment} segment
 * @param {boolean} startsStep
 */
export function type(segment, startsStep) {
  const { work } = current();
  if (startsStep) remember(work);
  work.state = replaced(work.state, [segment], [segment]);
  unsettled.add(keyOf(segment));
  desk.dispatchEvent(new Event("type"));
  void persist();
}

/**
 * Has the server draw the rows that have been typed in. It fits their text to what the file can hold.
 * @param {string} [except] the row in which typing goes on
 */
export async function settle(except) {
  const keys = [...unsettled].filter((key) => key !== except);
  if (keys.length > 0) commit((await prepareRows(keys.map(segmentAt))).apply);
}

/** Catches up with what another tab has done to the work. */
async function follow() {
  if (!session || !isBehind) return;
  const { work } = session;
  isBehind = false;
  const stored = await load(work.key);
  if (!stored?.isNew) return;
  const apply = await prepare(stored.work.state).catch((error) => {
    isBehind = true;
    throw error;
  });
  work.past = stored.work.past;
  work.future = stored.work.future;
  stored.markSeen();
  apply();
  desk.dispatchEvent(new Event("change"));
}

otherTabs.addEventListener("message", ({ data }) => {
  if (data !== session?.work.key) return;
  const isFollowing = isBehind && waiting > 0;
  isBehind = true;
  if (!document.hidden && !isFollowing) inTurn(() => {});
});
document.addEventListener("visibilitychange", () => isBehind && !document.hidden && inTurn(() => {}));
addEventListener("beforeunload", (event) => session && isUnsaved && event.preventDefault());
