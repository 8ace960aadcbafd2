declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(sources: string, pack: string): Promise<void>;
  export function extractPack(pack: string, sources: string): Promise<void>;
}
