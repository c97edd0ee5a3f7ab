/** @file Renders the game's sound without playing it, and measures it. The first is sent to the page. */

/**
 * Runs in the page. Gives the samples of the left ear, as base 64.
 * `cues` are `[seconds, effect, from]`, and `tunes` are `[seconds, tune]` in order.
 */
export async function renderInPage({ seconds, rate, cues = [], tunes = [] }) {
  const { Mixer } = await import(document.querySelector("meta[name=sound]").content);
  const context = new OfflineAudioContext(2, seconds * rate, rate);
  const mixer = new Mixer(context);
  const beat = 0.5;
  for (let time = 0; time < seconds; time += beat) {
    context.suspend(time).then(() => {
      for (const [at, ...cue] of cues) if (at >= time && at < time + beat) mixer.play(...cue);
      mixer.keepPlaying(tunes.findLast(([at]) => at <= time)?.[1]);
      context.resume();
    });
  }
  const samples = (await context.startRendering()).getChannelData(0);
  const reader = new FileReader();
  await new Promise((resolve) => ((reader.onload = resolve), reader.readAsDataURL(new Blob([samples]))));
  return reader.result.split(",")[1];
}

/** At full volume. The result gives the samples between two times, in seconds. */
export async function render({ page }, { rate = 16_000, ...plan }) {
  const bytes = Buffer.from(await page.evaluate(renderInPage, { rate, ...plan }), "base64");
  const samples = new Float32Array(new Uint8Array(bytes).buffer);
  return (from = 0, to = plan.seconds) => Object.assign(samples.subarray(from * rate, to * rate), { rate });
}

export const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

/** The amplitude at one frequency, through a Hann window. */
export function strengthAt(samples, hz) {
  let [real, imaginary] = [0, 0];
  samples.forEach((sample, at) => {
    const weighed = sample * (1 - Math.cos((2 * Math.PI * at) / samples.length));
    const angle = (2 * Math.PI * hz * at) / samples.rate;
    real += weighed * Math.cos(angle);
    imaginary += weighed * Math.sin(angle);
  });
  return (2 * Math.hypot(real, imaginary)) / samples.length;
}
