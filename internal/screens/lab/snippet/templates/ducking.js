
// Call duck() as a rare cue starts. Connect that cue to audio.destination, or it would duck itself.
function duck() {
  const now = audio.currentTime;
  master.gain.cancelScheduledValues(now);
  master.gain.setValueAtTime(master.gain.value, now);
  master.gain.linearRampToValueAtTime(${duckedGain}, now + 0.03);
  master.gain.linearRampToValueAtTime(${gain}, now + 0.5);
}
