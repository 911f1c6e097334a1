-- Vsync is left on, as it is by default.
function love.conf(settings)
	settings.window.width, settings.window.height = 480, 270
	settings.window.x, settings.window.y = 0, 0
	for _, module in ipairs({ "audio", "joystick", "physics", "sound", "thread", "touch", "video" }) do
		settings.modules[module] = false
	end
end
