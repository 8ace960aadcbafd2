declare module "@foundryvtt/foundryvtt-cli" {
  export function extractPack(
    src: string,
    dest: string,
    options: { transformEntry(entry: object): Promise<false> },
  ): Promise<void>;
}
