/** Measures the system's own code in a tab, by Chromium's profilers, leaving out what the practice table costs. */

const OURS = "/systems/spirit-and-rune/";

/** A sample is ours if the nearest frame that has a script is. So the browser's work on our behalf counts too. */
function ownNodes(root, childrenOf) {
  const own = new Set();
  const visit = (node, inherited) => {
    const ours = node.callFrame.url ? node.callFrame.url.includes(OURS) : inherited;
    if (ours) own.add(node);
    for (const child of childrenOf(node)) visit(child, ours);
  };
  visit(root, false);
  return own;
}

export class Meter {
  static async on(page) {
    const session = await page.context().newCDPSession(page);
    await session.send("Profiler.enable");
    await session.send("Profiler.setSamplingInterval", { interval: 100 });
    return Object.assign(new Meter(), { session });
  }

  /** Our milliseconds in the work. */
  async time(work) {
    await this.session.send("Profiler.start");
    await work();
    const { nodes, samples, timeDeltas } = (await this.session.send("Profiler.stop")).profile;
    const byId = new Map(nodes.map((node) => [node.id, node]));
    const own = ownNodes(nodes[0], ({ children = [] }) => children.map((id) => byId.get(id)));
    const spent = new Map();
    for (const [index, id] of samples.entries()) {
      const node = byId.get(id);
      if (own.has(node))
        spent.set(
          node.callFrame.functionName,
          (spent.get(node.callFrame.functionName) ?? 0) + (timeDeltas[index + 1] ?? 0) / 1000,
        );
    }
    this.hottest = [...spent].sort((a, b) => b[1] - a[1]).slice(0, 12);
    return [...spent.values()].reduce((a, b) => a + b, 0);
  }

  /** The median of several runs, after some that warm the code up. `between` is not timed. */
  async median(work, { runs = 9, warm = 3, between = () => {} } = {}) {
    const times = [];
    for (let run = -warm; run < runs; run++) {
      const time = await this.time(work);
      if (run >= 0) times.push(time);
      await between();
    }
    return times.sort((a, b) => a - b)[runs >> 1];
  }

  /** The kB that our code allocates in the work. */
  async allocated(work) {
    const collected = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
    await this.session.send("HeapProfiler.startSampling", { samplingInterval: 2048, ...collected });
    await work();
    const { head } = (await this.session.send("HeapProfiler.stopSampling")).profile;
    return [...ownNodes(head, ({ children }) => children)].reduce((sum, { selfSize }) => sum + selfSize, 0) / 1024;
  }

  /** The kB that the whole tab holds, the table included. The sampler's count of live objects drifts, so it is not used. */
  async heap() {
    // What only the page's elements held goes in a later pass than they do.
    for (let pass = 0; pass < 4; pass++) await this.session.send("HeapProfiler.collectGarbage");
    return (await this.session.send("Runtime.getHeapUsage")).usedSize / 1024;
  }
}

/** Prints a figure; with PROFILE set, a time is followed by its hottest functions. */
export function reporter(meter) {
  return (measure, value, unit = "ms") => {
    const hottest =
      process.env.PROFILE && unit === "ms" ? meter.hottest.map(([name, ms]) => ` ${name} ${ms.toFixed(1)}`) : "";
    console.log(`  ${measure.padEnd(58)}${value.toFixed(unit === "ms" ? 1 : 0).padStart(9)} ${unit}${hottest}`);
  };
}
