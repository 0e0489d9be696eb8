// A work that is open on the server.
import { post, Refusal } from "../page.js";

/** @import { Work } from "./work.js" */

export class Session {
  id = "";
  /** The kept words with which the server analysed the document. */
  keep = "";
  format = "text";
  /** @type {string[]} */
  problems = [];

  /** @param {Work} work */
  constructor(work) {
    this.work = work;
  }

  async open() {
    const { file, name, encoding, state } = this.work;
    const form = new FormData();
    form.set("file", file, name);
    form.set("encoding", encoding);
    form.set("keep", state.keep);
    /** @type {{id: string, format: string, problems: string[]}} */
    const opened = await (await post("/desk/open", form)).json();
    Object.assign(this, opened, { keep: state.keep });
  }

  /**
   * Asks for something about the work as it is now, and opens it again if the server has let it go.
   * @param {"place" | "rows" | "chart" | "save"} route
   * @param {{only?: number, format?: string, track?: boolean, glossary?: boolean, stored?: object[]}} [details]
   * @param {AbortSignal} [signal]
   * @returns {Promise<Response>}
   */
  async ask(route, details = {}, signal) {
    const send = () => {
      const { profile, kinds, decisions } = this.work.state;
      return post(`/desk/${route}`, { id: this.id, language: document.documentElement.lang, profile, kinds, decisions, ...details }, signal);
    };
    if (!this.id || this.keep !== this.work.state.keep) await this.open();
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "gone")) throw error;
      await this.open();
      return send();
    }
  }
}
