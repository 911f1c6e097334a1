function love.conf(settings)
	settings.window.width, settings.window.height = 1280, 720
	settings.window.x, settings.window.y = 0, 0
	settings.window.vsync = 0
	-- The scene needs none of these, so LÖVE is not charged for starting them.
	for _, module in ipairs({ "audio", "joystick", "physics", "sound", "thread", "touch", "video" }) do
		settings.modules[module] = false
	end
end
