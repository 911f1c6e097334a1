-- The peer for BenchmarkPressToSound: a click plays 70 ms of square wave, and nothing is drawn.
local rate = 48000
local samples = love.sound.newSoundData(rate * 70 / 1000, rate, 16, 1)
for i = 0, samples:getSampleCount() - 1 do
  samples:setSample(i, i % 128 < 64 and 0.1 or -0.1)
end
local pop = love.audio.newSource(samples)

love.window.setTitle("Sound peer")

function love.mousepressed()
  pop:play()
end
