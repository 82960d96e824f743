// The package's own index would bundle all seven of its generators.
declare module "seedrandom/lib/alea" {
  export default function alea(seed: string): () => number;
}
