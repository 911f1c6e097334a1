// The pop of a good press, from Number Hunt's Juice Lab. Call pop() from a click or a key press.
const audio = new AudioContext();
const master = new GainNode(audio, { gain: ${gain} });
master.connect(audio.destination);

function voice(type, hz, seconds, peak) {
  const now = audio.currentTime;
  const frequency = hz * (1 + ${detune} * (2 * Math.random() - 1)); // detune
  const oscillator = new OscillatorNode(audio, { type, frequency });
  oscillator.frequency.setValueAtTime(frequency, now);
  oscillator.frequency.exponentialRampToValueAtTime(frequency * ${glide}, now + seconds); // glide
  const envelope = new GainNode(audio);
  envelope.gain.setValueAtTime(0.0001, now);
  envelope.gain.exponentialRampToValueAtTime(peak, now + 0.012);
  envelope.gain.exponentialRampToValueAtTime(0.0001, now + seconds);
  oscillator.connect(envelope).connect(master);
  oscillator.start(now);
  oscillator.stop(now + seconds);
}

function pop(streak = ${streak}) {
  const step = Math.min(streak, 24), hz = ${hz} + ${hzPerStep} * step, seconds = ${popSeconds};
  voice("${oscillator}", hz, seconds, 0.12);
  voice("triangle", 2 * hz, seconds / 2, 0.025 + 0.0015 * step);
}
