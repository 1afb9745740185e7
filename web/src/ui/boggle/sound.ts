/** The app's few sounds. They are made here, so nothing is downloaded. */

let speaker: AudioContext | undefined;

/** A browser plays sound only from a context that was started by a tap or a key. */
export function allowSound(): AudioContext {
  speaker ??= new AudioContext();
  speaker.resume();
  return speaker;
}

/** Plays a tone `delay` seconds from now. It fades from `volume` to `lastVolume`. */
export function tone(hertz: number, delay: number, volume = 1, lastVolume = volume): void {
  const context = allowSound();
  const [start, end] = [context.currentTime + delay, context.currentTime + delay + 0.25];
  const wave = new OscillatorNode(context, { frequency: hertz });
  const level = new GainNode(context);
  level.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(lastVolume, end);
  wave.connect(level).connect(context.destination);
  wave.start(start);
  wave.stop(end);
}

/** A major pentatonic scale, in semitones above the C above middle C. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16];

/** One note for a word of three letters, and one more, higher, for each further letter. */
export function chime(word: string): void {
  for (const [step, semitones] of SCALE.slice(0, word.length - 2).entries()) {
    tone(523 * 2 ** (semitones / 12), 0.07 * step, 0.2, 0.001);
  }
}
