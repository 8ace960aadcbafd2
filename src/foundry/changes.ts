/** The hooks that fire when documents of these kinds are made, changed or deleted. */
export const changesOf = (...documentNames: string[]): string[] =>
  documentNames.flatMap((name) => ["create", "update", "delete"].map((event) => event + name));
