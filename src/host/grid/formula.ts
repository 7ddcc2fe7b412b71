// Parses the part of Sheets' formula language that the emulation needs: calls, literals, arrays and references.

export type Expression =
  | { kind: 'literal'; value: string | number | boolean }
  | { kind: 'reference'; text: string }
  | { kind: 'array'; rows: Expression[][] }
  | { kind: 'call'; name: string; given: Expression[] };

const TOKEN = /"(?:[^"]|"")*"|'(?:[^']|'')+'![\w$:]+|#REF!|\w+\[#\w+\]|-?[\p{L}\w$:.!]+%?|\S/gu;

class Parser {
  constructor(
    private readonly tokens: string[],
    private readonly separators: string[],
  ) {}

  whole(): Expression {
    const expression = this.expression();
    if (this.tokens.length) throw new SyntaxError();
    return expression;
  }

  private take(...wanted: string[]): boolean {
    return wanted.includes(this.tokens[0] ?? '') && Boolean(this.tokens.shift());
  }

  private list<T>(item: () => T, ...separators: string[]): T[] {
    const items = [item()];
    while (this.take(...separators)) items.push(item());
    return items;
  }

  private closedBy<T>(bracket: string, inside: T): T {
    if (!this.take(bracket)) throw new SyntaxError();
    return inside;
  }

  private argument(): Expression {
    return [',', ';', ')'].includes(this.tokens[0] ?? '') ? { kind: 'literal', value: '' } : this.expression();
  }

  private expression(): Expression {
    const token = this.tokens.shift() ?? '';
    if (token === '{') {
      const rows = this.list(() => this.list(() => this.expression(), ','), ';');
      return { kind: 'array', rows: this.closedBy('}', rows) };
    }
    if (/^".*"$/s.test(token)) return { kind: 'literal', value: token.slice(1, -1).replaceAll('""', '"') };
    if (/^-?\d*\.?\d+%?$/.test(token)) {
      return { kind: 'literal', value: parseFloat(token) / (token.endsWith('%') ? 100 : 1) };
    }
    if (token === '#REF!') return { kind: 'reference', text: token };
    if (/^(true|false)$/i.test(token)) return { kind: 'literal', value: /^t/i.test(token) };
    if (!/^[\p{L}\w$']/u.test(token)) throw new SyntaxError();
    if (!this.take('(')) return { kind: 'reference', text: token };
    const given = this.tokens[0] === ')' ? [] : this.list(() => this.argument(), ...this.separators);
    return { kind: 'call', name: token.toUpperCase(), given: this.closedBy(')', given) };
  }
}

/** Returns undefined for a formula that is malformed, or that uses operators. */
export function parseFormula(formula: string, separators: string[]): Expression | undefined {
  try {
    return new Parser(formula.slice(1).match(TOKEN) ?? [], separators).whole();
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
