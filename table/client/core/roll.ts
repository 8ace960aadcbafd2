import { escape } from "es-toolkit";
import { get } from "es-toolkit/compat";
import { DiceTerm, type EvaluateOptions, OperatorTerm, RollTerm, type TermData } from "./dice-terms.ts";
import { arithmetic, parseFormula } from "./formula.ts";

export interface RollData {
  class: string;
  options: Record<string, unknown>;
  formula: string;
  terms: TermData[];
  total: number | undefined;
  evaluated: boolean;
}

export class Roll {
  data: object;
  options: Record<string, unknown>;
  terms: RollTerm[];
  _evaluated = false;
  _total: number | undefined;

  constructor(formula = "", data: object = {}, options: Record<string, unknown> = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = parseFormula(Roll.replaceFormulaData(formula, data));
  }

  static create(formula: string, data?: object, options?: Record<string, unknown>): Roll {
    return new (diceConfig.rolls[0] ?? Roll)(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: object, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (reference, path: string) =>
      String(get(data, path) ?? missing ?? reference).trim(),
    );
  }

  static safeEval(expression: string): number {
    return arithmetic(expression);
  }

  static validate(formula: string): boolean {
    try {
      new this(this.replaceFormulaData(formula, {}, { missing: "1" })).evaluateSync({ maximize: true });
      return true;
    } catch {
      return false;
    }
  }

  static fromTerms(terms: RollTerm[], options: Record<string, unknown> = {}): Roll {
    const roll = Object.assign(new this("", {}, options), { terms });
    const values = terms.filter((term) => !(term instanceof OperatorTerm));
    if (values.every((term) => term._evaluated)) return roll.#evaluate({});
    if (values.some((term) => term._evaluated)) throw new Error("Terms must be all evaluated or all unevaluated.");
    return roll;
  }

  static fromData(data: RollData): Roll {
    const Class = diceConfig.rolls.find(({ name }) => name === data.class);
    if (!Class) throw new Error(`Unable to recreate a ${data.class}: it is not in CONFIG.Dice.rolls.`);
    const terms = data.terms.map((term) => RollTerm.fromData(term));
    return Object.assign(new Class(data.formula, {}, data.options), {
      terms,
      _evaluated: data.evaluated,
      _total: data.total,
    });
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as RollData);
  }

  get dice(): DiceTerm[] {
    return this.terms.filter((term) => term instanceof DiceTerm);
  }

  get formula(): string {
    return this.terms.map((term) => term.formula).join("");
  }

  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }

  get total(): number | undefined {
    return this._total;
  }

  get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  async evaluate(options: EvaluateOptions = {}): Promise<this> {
    await Promise.resolve();
    return this.#evaluate(options);
  }

  evaluateSync(options: EvaluateOptions = {}): this {
    if (this.isDeterministic || options.minimize || options.maximize) return this.#evaluate(options);
    throw new Error(`${this.formula} has dice, so it cannot be evaluated synchronously.`);
  }

  #evaluate(options: EvaluateOptions): this {
    if (this._evaluated) throw new Error(`The roll ${this.formula} has already been evaluated.`);
    for (const term of this.terms) term._evaluate(options);
    // Spaced, so that two values side by side fail instead of running together.
    this._total = arithmetic(this.terms.map((term) => term.total).join(" "));
    this._evaluated = true;
    return this;
  }

  clone(): Roll {
    return new (this.constructor as typeof Roll)(this.formula, this.data, this.options);
  }

  async render({ isPrivate = false } = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    const [formula, total] = isPrivate ? ["???", "?"] : [escape(this.formula), String(this.total)];
    return `<div class="dice-roll"><div class="dice-formula">${formula}</div><h4 class="dice-total">${total}</h4></div>`;
  }

  toJSON(): RollData {
    const { options, formula, total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, formula, terms, total, evaluated };
  }
}

/** `CONFIG.Dice`. */
export const diceConfig: { rolls: (typeof Roll)[] } = { rolls: [Roll] };
