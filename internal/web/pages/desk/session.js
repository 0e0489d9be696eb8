// A work that is open on the server.
import { post, Refusal } from "../page.js";

/** @import { Segment, Settings, Work } from "./work.js" */

/**
 * @typedef {object} Rows some segments as the work is to hold them, and as the page is to show them
 * @property {Segment[]} segments
 * @property {{key: string, html: string}[]} rows
 * @property {Segment[]} [unplaced]
 * @property {string} [unplacedHTML]
 */

export class Session {
  #id = "";
  /** The kept words and the terms with which the server analysed the document. */
  #analysedWith = "";
  format = "text";
  /** @type {string[]} */
  problems = [];

  /** @param {Work} work */
  constructor(work) {
    this.work = work;
  }

  /**
   * @param {Settings} settings
   * @param {boolean} again whether the server has let the document go
   * @returns {Promise<string>} its ID there
   */
  async #open({ keep, terms }, again) {
    const analysedWith = JSON.stringify([keep, terms]);
    if (!again && analysedWith === this.#analysedWith) return this.#id;
    const { file, name, encoding, original } = this.work;
    const form = new FormData();
    form.set("file", file, name);
    if (original) form.set("original", original.file, original.name);
    form.set("encoding", encoding);
    form.set("keep", keep);
    form.set("terms", JSON.stringify(terms));
    /** @type {{id: string, format: string, problems: string[]}} */
    const { id, format, problems } = await (await post("/desk/open", form)).json();
    this.#id = id;
    this.#analysedWith = analysedWith;
    this.format = format;
    this.problems = problems;
    return id;
  }

  /**
   * Asks for something about the work: as it is now, unless the details give other segments.
   * @param {"place" | "rows" | "join" | "review" | "chart" | "preview" | "original" | "save"} route
   * @param {object} [details]
   * @param {Settings} [settings]
   * @returns {Promise<Response>}
   */
  async ask(route, details = {}, settings = this.work.state.settings) {
    const { profile, kinds, suggestOnly } = settings;
    const body = { language: document.documentElement.lang, settings: { profile, kinds, suggestOnly }, segments: this.work.state.segments, ...details };
    try {
      return await post(`/desk/${route}`, { ...body, id: await this.#open(settings, false) });
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "gone")) throw error;
      return post(`/desk/${route}`, { ...body, id: await this.#open(settings, true) });
    }
  }
}
