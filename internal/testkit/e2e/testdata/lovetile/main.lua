-- One tile that a click turns on and off, in LÖVE's own loop. No game could draw less.
local brightness = 0

function love.mousepressed()
	brightness = 1 - brightness
end

function love.draw()
	love.graphics.setColor(brightness, brightness, 0.5)
	love.graphics.rectangle("fill", 210, 105, 60, 60)
end
