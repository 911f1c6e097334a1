// The pop of a good press, from Number Hunt's Juice Lab. Call pop() from a click or a key press.
const audio = new AudioContext();
const master = new GainNode(audio, { gain: {{if .Silent}}0{{else}}0.9{{end}} });
master.connect(audio.destination);
{{with .Voicing.Pop}}
function voice(type, hz, seconds, peak) {
  const now = audio.currentTime;
  const frequency = hz * (1 + {{precise .Detune}} * (2 * Math.random() - 1)); // detune
  const oscillator = new OscillatorNode(audio, { type, frequency });
  oscillator.frequency.setValueAtTime(frequency, now);
  oscillator.frequency.exponentialRampToValueAtTime(frequency * {{printf "%.6g" (glide . $.Streak)}}, now + seconds); // glide
  const envelope = new GainNode(audio);
  envelope.gain.setValueAtTime(0.0001, now);
  envelope.gain.exponentialRampToValueAtTime(peak, now + 0.012);
  envelope.gain.exponentialRampToValueAtTime(0.0001, now + seconds);
  oscillator.connect(envelope).connect(master);
  oscillator.start(now);
  oscillator.stop(now + seconds);
}

function pop(streak = {{$.Streak}}) {
  const step = Math.min(streak, 24), hz = {{precise .Hz}} + {{precise (step .)}} * step, seconds = {{precise .Length.Seconds}};
  voice("{{if eq .Wave 0}}sine{{else if eq .Wave 1}}square{{else if eq .Wave 2}}triangle{{else}}sawtooth{{end}}", hz, seconds, 0.12);
  voice("triangle", 2 * hz, seconds / 2, 0.025 + 0.0015 * step);
}
{{- end}}
{{- if not .Voicing.NoDucking}}

// Call duck() as a rare cue starts. Connect that cue to audio.destination, or it would duck itself.
function duck() {
  const now = audio.currentTime;
  master.gain.cancelScheduledValues(now);
  master.gain.setValueAtTime(master.gain.value, now);
  master.gain.linearRampToValueAtTime({{if .Silent}}0{{else}}0.4{{end}}, now + 0.03);
  master.gain.linearRampToValueAtTime({{if .Silent}}0{{else}}0.9{{end}}, now + 0.5);
}
{{- end}}
