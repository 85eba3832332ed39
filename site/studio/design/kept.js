// Work that is not saved yet. It outlasts a visit to another page, and a reload.

/** A map of plain values that this tab remembers. Set a value again after changing it in place. */
export class Kept extends Map {
  #name;

  constructor(name) {
    super();
    this.#name = name;
    for (const [key, value] of JSON.parse(sessionStorage.getItem(name)) ?? []) super.set(key, value);
  }

  set(key, value) {
    super.set(key, value);
    this.#store();
    return this;
  }

  delete(key) {
    const had = super.delete(key);
    this.#store();
    return had;
  }

  #store() {
    sessionStorage.setItem(this.#name, JSON.stringify([...this]));
  }
}
