// Fits a stored work to its document as llano analyses it today, which may be otherwise than when it was stored.
import { find } from "../page.js";
import { word } from "./messages.js";

/** @import { Session } from "./session.js" */
/** @import { Decision, State } from "./work.js" */

/** @typedef {{sentence: number, decision: Decision}} Located */
/** @typedef {{whole: Located | null, rejections: Located[]}} Placing */

/**
 * @param {State} state
 * @returns {Located[]}
 */
function decisionsOf(state) {
  return Object.entries(state.decisions).map(([sentence, decision]) => ({ sentence: Number(sentence), decision }));
}

/**
 * @param {State} state
 * @param {(old: Located) => Placing | undefined} placingOf
 * @returns {State}
 */
function placed(state, placingOf) {
  /** @type {Record<number, Decision>} */
  const decisions = {};
  const unplaced = [...(state.unplaced ?? [])];
  for (const old of decisionsOf(state)) {
    const whole = placingOf(old)?.whole;
    if (whole && !decisions[whole.sentence]) decisions[whole.sentence] = whole.decision;
    else unplaced.push(old.decision);
  }
  for (const { sentence, decision } of decisionsOf(state).flatMap((old) => placingOf(old)?.rejections ?? [])) {
    const there = decisions[sentence];
    const added = decision.rejected.filter(({ id }) => !there?.rejected.some((change) => change.id === id));
    decisions[sentence] = there ? { ...there, rejected: [...there.rejected, ...added] } : decision;
  }
  return { ...state, decisions, unplaced };
}

/**
 * Moves each decision to its sentence, and gives it today's IDs, in every state that undo and redo can reach.
 * @param {Session} session
 */
export async function placeDecisions(session) {
  const { work } = session;
  const steps = [...work.past, ...work.future];
  const all = [work.state, ...steps.map(({ state }) => state)].flatMap(decisionsOf);
  const distinct = new Map(all.map((old) => [JSON.stringify(old), old]));
  if (distinct.size === 0) return;
  /** @type {Placing[]} */
  const answers = await (await session.ask("place", { stored: [...distinct.values()] })).json();
  const placings = new Map([...distinct.keys()].map((key, i) => [key, answers[i]]));
  const placingOf = (/** @type {Located} */ old) => placings.get(JSON.stringify(old));

  const moves = new Map(all.map((old) => [old.sentence, placingOf(old)?.whole?.sentence]));
  const anyMoved = [...moves].some(([from, to]) => from !== to);
  for (const step of steps) {
    step.state = placed(step.state, placingOf);
    if (anyMoved) delete step.sentence;
  }
  work.state = placed(work.state, placingOf);

  const drafts = Object.entries(work.drafts);
  const moved = Object.fromEntries(drafts.map(([from, draft]) => [moves.get(Number(from)) ?? from, draft]));
  if (Object.keys(moved).length === drafts.length) work.drafts = moved;
}

/**
 * Lists the decisions whose sentences are gone.
 * @param {State} state
 */
export function showUnplaced(state) {
  const entries = (state.unplaced ?? []).map((decision) => {
    const entry = document.createElement("li");
    entry.className = "note lapsed";
    entry.textContent = [
      `${word("original")}: ${decision.original}`,
      ...(decision.edit === null ? [] : [`${word("edited")}: ${decision.edit}`]),
      ...decision.rejected.map(({ before, after }) => `${word("rejected")}: ${before} → ${after}`),
      ...Object.values(decision.choices).flatMap((lemma) => (lemma ? [`${word("other_word")} ${lemma}`] : [])),
      ...(decision.accepted.length > 0 ? [`${word("accepted")}: ${decision.accepted.length}`] : []),
    ].join("\n");
    return entry;
  });
  find("#unplaced", HTMLElement).hidden = entries.length === 0;
  find("#unplaced ul", HTMLElement).replaceChildren(...entries);
}
